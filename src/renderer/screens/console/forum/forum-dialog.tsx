import { Tabs } from '../../../ui/tabs';
import type { ToolProps } from '../common/tool';
import { PastePage } from './paste-page';
import { PostsPage } from './posts-page';
import { ReceiptsPage } from './receipts';
import './forum.css';

export default function ForumDialog({ game }: ToolProps) {
  const tabs = [
    { id: 'paste', title: 'Read a thread', content: <PastePage game={game} /> },
    { id: 'receipts', title: 'Receipts', content: <ReceiptsPage game={game} /> },
    { id: 'posts', title: 'Post the sheets', content: <PostsPage game={game} /> },
  ];
  return <Tabs label="Forum" tabs={tabs} className="dialog-tabs forum" />;
}
