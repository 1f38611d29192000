export { EvidencePage as default } from '@/components/claude/evidence-page';
