export { ContextPage as default } from '@/components/layers/context-page';
