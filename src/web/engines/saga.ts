export { contentKinds } from '../../games/saga/content.ts';
export { solver } from '../../games/saga/solver.ts';
