import { ImageOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { useTranslations } from 'use-intl';
import { Badge, Callout, TextLink } from '@/components/ui';

/** Markdown's parser is too slow for more, so a longer text is shown as it is. */
export const MAX_RENDERED_LENGTH = 100_000;
const DEEP_NESTING = /^[ \t>*+-]{120}|[[*_]{200}/m;

/** The page has its own outline, so a file's headings are all of one level, and differ only in size. */
function heading(level: number) {
  return ({ children }: { children?: ReactNode }) => <h2 data-heading={level}>{children}</h2>;
}

const FIXED: Components = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading(level)])),
  // An image would tell its host that the file was opened.
  img: ({ alt, src }) => <Badge icon={ImageOff}>{alt || String(src ?? '')}</Badge>,
  input: ({ checked }) => <span>{checked ? '☑' : '☐'}</span>,
};

interface MarkdownViewProps {
  /** Without its frontmatter. */
  text: string;
  /** The page that a relative link leads to. A link without one is shown as text. */
  linkTo?(target: string): string | undefined;
}

/** Untrusted Markdown: raw HTML stays text, and nothing is fetched. */
export const MarkdownView = memo(function MarkdownView({ text, linkTo }: MarkdownViewProps) {
  const t = useTranslations();
  if (text.length > MAX_RENDERED_LENGTH || DEEP_NESTING.test(text)) {
    return (
      <div className="space-y-3">
        <Callout tone="neutral">{t('ui.notRendered')}</Callout>
        <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-5">{text}</pre>
      </div>
    );
  }
  const a: Components['a'] = ({ href = '', children }) => {
    if (/^https?:\/\//i.test(href)) {
      return (
        <TextLink href={href} target="_blank" rel="noreferrer" title={href}>
          {children}
        </TextLink>
      );
    }
    const page = linkTo?.(href);
    return page ? <TextLink href={page}>{children}</TextLink> : <span title={href}>{children}</span>;
  };
  return (
    <div className="prose">
      <Markdown remarkPlugins={[remarkGfm]} components={{ ...FIXED, a }}>
        {text}
      </Markdown>
    </div>
  );
});
