'use client';

import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { baseName, href, useProject, useQuery } from '@/components/client';
import { ButtonLink, Callout, Card, Loaded, Page } from '@/components/ui';
import { Editor } from './editor';
import { DraftText } from './editor-notices';
import { useSource } from './use-source';

function OpenedFile({ project, path }: { project?: string; path: string }) {
  const t = useTranslations();
  const { source, draft, error } = useSource(project, path);
  // A file that becomes locked during an edit keeps its editor, and so the text in it.
  const [wasEditable, setWasEditable] = useState(false);
  if (source && !source.locked && !wasEditable) setWasEditable(true);
  if (source && wasEditable) return <Editor source={source} draft={draft} />;
  return (
    <Page title={t('action.save', { name: baseName(path) })}>
      <Loaded query={{ data: source?.locked, error }}>
        {(locked) => (
          <Callout
            tone="warn"
            action={
              <ButtonLink small href={href('/file', { project, path })}>
                {t('timeline.openFile')}
              </ButtonLink>
            }
          >
            {locked}
          </Callout>
        )}
      </Loaded>
      {draft && (
        <Card title={t('editor.draft')}>
          <DraftText draft={draft} />
        </Card>
      )}
    </Page>
  );
}

export function EditPage() {
  const [project, path = ''] = [useProject(), useQuery().get('path')];
  return <OpenedFile key={path} project={project} path={path} />;
}
