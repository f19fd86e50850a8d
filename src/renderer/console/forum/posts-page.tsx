import { useMemo, useState } from 'react';
import { POST_LIMIT, type PostFormat } from '../../../shared/forum/split-post';
import type { Game } from '../../../shared/game/game';
import { sheetsOf } from '../../../shared/sheet/sheets-of';
import { sheetPosts } from '../../../shared/sheet/write';
import { figureText } from '../../../shared/text/limits';
import { viewFor } from '../../../shared/view/view-for';
import { keptStore } from '../../shipyard/kept-store';
import { copy } from '../../ui/copy';
import { Field } from '../../ui/field';
import { TeamTag } from '../../ui/team-tag';
import { toast } from '../../ui/toast';

const useForumStyle = keptStore<{ format: PostFormat; limit: string }>('contact-red-forum', {
  format: 'bbcode',
  limit: '',
});

/** Blank means that the forum has no limit worth the name. */
function limitOf(typed: string): number | undefined {
  const limit = typed.trim() === '' ? POST_LIMIT.most : Number(typed.replace(/[\s,]/g, ''));
  return Number.isInteger(limit) && limit >= POST_LIMIT.least && limit <= POST_LIMIT.most ? limit : undefined;
}

export function PostsPage({ game }: { game: Game }) {
  const { format, limit: typed } = useForumStyle();
  const limit = limitOf(typed);
  const teams = useMemo(
    () =>
      limit === undefined
        ? []
        : game.teams.map((team) => ({ team, posts: sheetPosts(sheetsOf(viewFor(game, team.name)), format, limit) })),
    [game, format, limit],
  );
  const [copied, setCopied] = useState<readonly string[]>([]);

  function copyPost(post: string) {
    setCopied([...copied, post]);
    if (!copy(post)) toast('This browser would not copy it. Select it in the box, and copy it yourself.', 'warn');
  }

  const range = `${POST_LIMIT.least} to ${figureText(POST_LIMIT.most)}`;
  return (
    <div className="forum-sheets">
      <div className="row">
        <Field label="Format">
          <select
            value={format}
            onChange={(event) => useForumStyle.setState({ format: event.target.value as PostFormat })}
          >
            <option value="bbcode">BBCode</option>
            <option value="markdown">Markdown</option>
          </select>
        </Field>
        <Field
          label="Characters in a post"
          refusal={limit === undefined ? `A limit is a whole number from ${range}.` : undefined}
        >
          <input
            inputMode="numeric"
            placeholder="no limit"
            value={typed}
            onChange={(event) => useForumStyle.setState({ limit: event.target.value })}
          />
        </Field>
        <p className="grow muted num">Send each team its sheet privately, never in the public thread.</p>
      </div>
      <div className="forum-teams">
        <table>
          <tbody>
            {teams.map(({ team, posts }) => (
              <tr key={team.name}>
                <th scope="row">
                  <TeamTag team={team} />
                </th>
                <td>
                  <span className="row wrap">
                    {posts.map((post, index) => (
                      <button key={index} onClick={() => copyPost(post)}>
                        {posts.length > 1 ? `Copy ${index + 1}/${posts.length}` : 'Copy'}
                        {copied.includes(post) && (
                          <span className="good" role="img" aria-label="copied">
                            ✓
                          </span>
                        )}
                      </button>
                    ))}
                  </span>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Field label="Last copied" className="forum-text">
        <textarea readOnly value={copied.at(-1) ?? ''} />
      </Field>
    </div>
  );
}
