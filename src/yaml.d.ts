/** The build turns a YAML file into its data, which is checked like any user's file. */
declare module '*.yaml' {
  const data: unknown;
  export default data;
}
