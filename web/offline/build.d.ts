/** The build puts this before the service worker. */
declare const BUILD: { id: string; files: string[]; onDemand: string[] };
