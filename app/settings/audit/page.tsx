export { AuditConfigPage as default } from '@/components/settings/audit-config-page';
