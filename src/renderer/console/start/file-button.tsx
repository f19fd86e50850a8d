import { useRef } from 'react';

interface FileButtonProps {
  accept: string;
  onFile: (file: File) => void;
  children: string;
}

export function FileButton({ accept, onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise choosing the same file again, once it is mended, would do nothing.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
