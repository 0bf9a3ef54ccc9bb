import type { ComponentProps, ReactNode } from 'react';
import { DownloadLink } from '../parts/download-link';
import { Notice } from '../parts/notice';

/** A file that the visitor gets in return for their details. */
export interface Download {
  href: string;
  label: string;
}

export function startDownload({ href }: Download): void {
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}

export function SentNotice({
  message,
  download,
  children,
  ...rest
}: { message: string; download?: Download } & ComponentProps<'div'>): ReactNode {
  return (
    <Notice tone="success" {...rest}>
      <p>{message}</p>
      {download && <DownloadLink href={download.href}>{download.label}</DownloadLink>}
      {children}
    </Notice>
  );
}
