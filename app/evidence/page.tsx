'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/claude/evidence-page').then((page) => page.EvidencePage), {
  ssr: false,
});
