'use client';

import dynamic from 'next/dynamic';

export default dynamic(() => import('@/components/settings/settings-page').then((page) => page.SettingsPage), {
  ssr: false,
});
