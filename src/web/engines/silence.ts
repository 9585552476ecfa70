export { contentKinds } from '../../games/silence/content.ts';
export { solver } from '../../games/silence/solver.ts';
