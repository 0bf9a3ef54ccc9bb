import type { Post } from '@parkota/api-contract';
import { ArchArt, CardLink, paletteAt, pathIn, Picture, SampleTag } from '@parkota/kit';
import { BookOpen, KeyRound, Radar, ShieldCheck, Terminal } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CARD_SIZES, ItemCard } from '../items/item-card';
import { ItemDate } from '../items/item-date';
import { itemPath } from '../items/item-path';
import { StaffControls } from '../items/staff-controls';

export type PostSummary = Pick<
  Post,
  'id' | 'slug' | 'title' | 'excerpt' | 'picture' | 'sample' | 'createdAt' | 'language'
>;

const PLACEHOLDERS = [BookOpen, Radar, ShieldCheck, Terminal, KeyRound];

const More = styled.a`
  font-weight: 600;
  line-height: 44px;
  text-decoration: none;
`;

interface PostCardProps {
  post: PostSummary;
  /** The words of its link. */
  more: string;
  onDeleted: (id: number) => void;
}

export function PostCard({ post, more, onDeleted }: PostCardProps): ReactNode {
  const { id, title, picture } = post;
  const path = pathIn(post.language, itemPath('/blog', post));
  return (
    <ItemCard>
      {picture ? (
        <Picture picture={picture} sizes={CARD_SIZES} />
      ) : (
        <ArchArt icon={PLACEHOLDERS[id % PLACEHOLDERS.length] ?? BookOpen} palette={paletteAt(id)} />
      )}
      <h2 id={`post-${id}`}>
        <CardLink href={path}>{title}</CardLink>
      </h2>
      <p>{post.excerpt}</p>
      <footer>
        <span>
          <ItemDate moment={post.createdAt} /> <SampleTag sample={post.sample} />
        </span>
        <More href={path} aria-describedby={`post-${id}`}>
          {more}
        </More>
      </footer>
      <StaffControls kind="posts" item={post} onDeleted={onDeleted} />
    </ItemCard>
  );
}
