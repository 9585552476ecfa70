import './home.css';
import { GraduationCap, type LucideIcon, MessageCircleQuestion, PencilRuler, Play, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { href } from '../shell/route.ts';
import { useGames } from '../storage/games.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Footer } from './Footer.tsx';
import { GameList } from './GameList.tsx';
import { Vignette } from './Vignette.tsx';

const WAYS: readonly { route: string; icon: LucideIcon; title: string; text: string }[] = [
  { route: 'start', icon: Swords, title: 'Start a scenario', text: 'Whole rounds, at one tap a monster' },
  { route: 'ask', icon: MessageCircleQuestion, title: 'Ask', text: 'Where does this one monster go?' },
  { route: 'learn', icon: GraduationCap, title: 'Learn', text: 'Short puzzles on the monsters’ rules' },
  { route: 'make', icon: PencilRuler, title: 'Make', text: 'Your scenarios, monsters and cards' },
];

export function HomeScreen(): ReactNode {
  const isNew = useGames().length === 0;
  return (
    <main className="screen-page home">
      <div className="home-welcome">
        <div className="stack">
          <h1>
            <img src="./icon.svg" alt="" width={48} height={48} /> Denizen
          </h1>
          <p className="home-promise">You play the heroes. It plays the monsters, and tells you why.</p>
          {isNew && (
            <LinkButton href={href('try')} tone="primary" large icon={Play}>
              Watch a monster’s turn
            </LinkButton>
          )}
        </div>
        <Vignette className={isNew ? '' : 'wide-only'} />
      </div>
      <GameList />
      <nav className="home-ways" aria-label="Things to do">
        {WAYS.map(({ route, icon: Icon, title, text }) => (
          <a key={route} className="card home-way" href={href(route)}>
            <Icon size={26} aria-hidden />
            <strong>{title}</strong>
            <span className="muted">{text}</span>
          </a>
        ))}
      </nav>
      <Footer />
    </main>
  );
}
