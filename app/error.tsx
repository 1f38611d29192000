'use client';

// Not loaded later like the pages: it must also show when the server has stopped.
export { PageError as default } from '@/components/shell/page-error';
