export { NotFound as ComputerScreen } from '../../components/dead-ends.tsx';
