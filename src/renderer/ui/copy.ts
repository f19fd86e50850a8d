/** This goes by the copy event, since a second referee's page, on plain HTTP, has no clipboard API. */
export function copy(text: string, html?: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    if (html) event.clipboardData?.setData('text/html', html);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('copy', fill, { capture: true });
  const copied = document.execCommand('copy');
  window.removeEventListener('copy', fill, { capture: true });
  return copied;
}
