export { ContextPage as default } from '@/components/context/context-page';
