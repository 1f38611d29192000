import type { ComponentProps } from 'react';
import { useTranslations } from 'use-intl';
import { Field, Textarea } from '@/components/ui';
export const patternsIn = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function PatternsField(props: ComponentProps<'textarea'>) {
  const t = useTranslations();
  return (
    <Field label={t('dialog.patterns')} hint={t('dialog.patternsHint')}>
      <Textarea rows={2} placeholder="src/api/**/*.ts" className="font-mono" {...props} />
    </Field>
  );
}
