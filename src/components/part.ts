/** The attributes that name a part: a class for our styles, and `data-part` for the host's. */
export const part = (
  name: string,
  className?: string,
): { className: string; 'data-part': string } => ({
  className: className ? `rsk-${name} ${className}` : `rsk-${name}`,
  'data-part': name,
});
