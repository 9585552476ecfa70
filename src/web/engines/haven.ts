export { contentKinds } from '../../games/haven/content.ts';
export { solver } from '../../games/haven/solver.ts';
