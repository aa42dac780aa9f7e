export { review as reviewBaseball } from '../../baseball/solver/review.ts';
export { advise as adviseBaseball } from '../../baseball/solver/solve.ts';
