/** The logo shows a contact on a radar screen. */
export const Logo = ({ size }: { size: number }) => (
  <svg width={size} height={size} viewBox="0 0 24 24" fill="none" aria-hidden>
    <circle cx="12" cy="12" r="10.5" stroke="currentColor" strokeWidth="1.4" />
    <circle cx="12" cy="12" r="5" stroke="currentColor" strokeWidth="1.1" opacity="0.55" />
    <circle cx="12" cy="12" r="1.1" fill="currentColor" />
    <circle cx="17.3" cy="6.9" r="3.3" fill="var(--brand)" stroke="var(--bg)" strokeWidth="1.4" />
  </svg>
);
