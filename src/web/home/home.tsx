import './home.css';
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Page, shownArcadeName } from '../components/page.tsx';
import { Waiting } from '../components/states.tsx';
import { MembersOnly } from '../entrance/members-only.tsx';
import { inLanguage, withMessages } from '../language.ts';
import { isMember, player, session } from '../session.ts';
import { PixelArt } from './pixel-art.tsx';

const TETRIS = [
  '....TTT....',
  '.....T.....',
  '...........',
  'J.........I',
  'JJJS...ZZ.I',
  'OOLSS.LLZZI',
  'OOLLS.LJJJI',
];
const BASEBALL = [
  'WWW..W..WWW',
  '..W.WW....W',
  '..W..W..WWW',
  '..W..W....W',
  '..W.WWW.WWW',
  '...........',
  '.S...O...G.',
];
const GROUPBOT = [
  '.....Z.....',
  '..IIIIIII..',
  '..I.....I..',
  '.GI.W.W.IG.',
  '..I.....I..',
  '..IIIIIII..',
  '...G...G...',
];

/** With a margin that a field fits in. */
const wideWindow = matchMedia('(min-width: 1240px)');
const hasMargin = signal(wideWindow.matches);
wideWindow.addEventListener('change', ({ matches }) => (hasMargin.value = matches));

/** Loaded after the page, which is whole without it. A member's cards would cover it, so there it stands beside them. */
function Backdrop() {
  const [loaded, setLoaded] = useState<{ Attract: ComponentType<{ inMargin: boolean }> }>();
  const isShown = session.value !== undefined && (!isMember.value || hasMargin.value);
  useEffect(() => {
    if (isShown) withMessages(import('../tetris/bot/attract.tsx')).then(setLoaded, () => {});
  }, [isShown]);
  return isShown && loaded ? <loaded.Attract inMargin={isMember.value} /> : null;
}

/** Strangers, and members on other screens, don't wait for its script. */
function LazyToday() {
  const text = inLanguage('shell');
  const [loaded, setLoaded] = useState<{ Today: ComponentType } | 'failed'>();
  useEffect(() => void withMessages(import('./today.tsx')).then(setLoaded, () => setLoaded('failed')), []);
  if (loaded !== 'failed') return loaded ? <loaded.Today /> : <Waiting />;
  return (
    <div class="state">
      <p role="alert">{text.loadFailed}</p>
      <button type="button" onClick={() => location.reload()}>
        {text.tryAgain}
      </button>
    </div>
  );
}

export function Home() {
  const text = inLanguage('shell');
  return (
    <Page>
      <Backdrop />
      <div class={isMember.value ? 'marquee brief' : 'marquee'}>
        <h1 class={shownArcadeName().length > 10 ? 'long' : undefined}>{shownArcadeName()}</h1>
        <p class="muted">{text.tagline}</p>
      </div>
      {!isMember.value && <MembersOnly />}
      <div class={isMember.value ? 'cabinets brief' : 'cabinets'}>
        <a class="cabinet" href="/tetris">
          <PixelArt rows={TETRIS} />
          <h2>{inLanguage('tetris/common').tetris}</h2>
          <p>{text.aboutTetris}</p>
        </a>
        <a class="cabinet" href="/baseball">
          <PixelArt rows={BASEBALL} />
          <h2>{text.baseball}</h2>
          <p>{text.aboutBaseball}</p>
        </a>
        <a class="cabinet" href="/groupbot">
          <PixelArt rows={GROUPBOT} />
          <h2>groupbot</h2>
          <p>{text.aboutGroupbot}</p>
        </a>
      </div>
      {isMember.value && <LazyToday key={player.value?.id} />}
    </Page>
  );
}
