import { Scissors } from 'lucide-react';
import { useTranslations } from 'use-intl';

export function CutLine() {
  const t = useTranslations();
  return (
    <span
      data-cut
      className="flex items-center gap-2 border-danger border-t-2 border-dashed bg-danger-soft px-4 py-1.5 font-medium font-sans text-danger text-xs"
    >
      <Scissors className="size-3.5" />
      {t('file.cut')}
    </span>
  );
}
