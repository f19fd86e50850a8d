import type { PostFormat } from '../../../../shared/formats/forum/split-post';
import { copy } from '../../../ui/copy';
import { Field } from '../../../ui/field';
import { keptStore } from '../../../ui/kept-store';
import { toast } from '../../../ui/toast';

export const useForumStyle = keptStore<{ format: PostFormat; limit: string }>('contact-red-forum', {
  format: 'bbcode',
  limit: '',
});

export function ChooseFormat() {
  const { format } = useForumStyle();
  return (
    <Field label="Format">
      <select value={format} onChange={(event) => useForumStyle.setState({ format: event.target.value as PostFormat })}>
        <option value="bbcode">BBCode</option>
        <option value="markdown">Markdown</option>
        <option value="discord">Discord</option>
      </select>
    </Field>
  );
}

export function copyPost(post: string): boolean {
  const isCopied = copy(post);
  if (!isCopied) toast('This browser would not copy it. Select it in the box, and copy it yourself.', 'warn');
  return isCopied;
}
