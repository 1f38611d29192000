export { ChangesPage as default } from '@/components/history/changes-page';
