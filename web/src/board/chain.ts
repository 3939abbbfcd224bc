// A step's chain, of whatever kind, as statements that follow from one another.

import type { Candidate, Step } from "ninefold";

export interface Statement {
  /** That one of these is true, or that none is. */
  candidates: Candidate[];
  holds: boolean;
  premises: Candidate[][];
  /** Which of the step's paragraphs makes it. */
  paragraph: number;
  /** In a step that follows several suppositions, which of them. Otherwise 0. */
  branch: number;
}

export function statementsOf(step: Step): Statement[] {
  const { links = [], chains, consequences = [], first_link: first = 0 } = step;
  const supposed = links.slice(0, 1).map(({ from }) => ({ candidates: from, holds: false, premises: [] }));
  const alternating = links.map(({ from, to, strong }) => ({ candidates: to, holds: strong, premises: [from] }));
  const forcing = chains.flatMap((chain, branch) =>
    chain.map((it) => ({ candidates: [it], holds: it.holds, premises: it.premises.map((at) => [chain[at]]), branch })),
  );
  const assumed = consequences.slice(0, 1).map(() => ({ candidates: step.removals, holds: true, premises: [] }));
  const followed = consequences.map(({ placements, removals }) => {
    const holds = placements.length > 0;
    return { candidates: holds ? placements : removals, holds, premises: [] };
  });
  const start = first - supposed.length - assumed.length;
  const all = [...supposed, ...alternating, ...forcing, ...assumed, ...followed];
  return all.map((statement, at) => ({ branch: 0, ...statement, paragraph: start + at }));
}

/** The cells of each almost locked set, in the order of the letters that the sentences give them. */
export function setsOf({ links = [] }: Step): number[][] {
  return links.flatMap(({ set }) => (set ? [[...new Set(set.map(({ cell }) => cell))]] : []));
}

export const letterOfSet = (at: number): string => String.fromCharCode(65 + at);
