'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/claude/ask-page').then((page) => page.AskPage), { ssr: false });
