import type { Metadata } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { FIRST_SCRIPT } from '@/components/client/storage';
import { InBrowser } from '@/components/shell/in-browser';
import { bridge } from '@/lib/http/bridge';
import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import './globals.css';

export const metadata: Metadata = { title: 'Memoscope', icons: '/icon.svg' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const given = await headers();
  const facts = bridge().pageFacts(given);
  return (
    <html lang={facts.locale} suppressHydrationWarning>
      <body>
        <script nonce={given.get('x-nonce') ?? undefined} suppressHydrationWarning>
          {FIRST_SCRIPT}
        </script>
        <InBrowser facts={facts}>{children}</InBrowser>
      </body>
    </html>
  );
}
