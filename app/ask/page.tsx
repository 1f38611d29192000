export { AskPage as default } from '@/components/claude/ask-page';
