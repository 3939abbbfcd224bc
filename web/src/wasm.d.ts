/** The build copies such a file, and gives its address. */
declare module "*.wasm" {
  const address: string;
  export default address;
}
