import { tetrisMessages } from '../../../messages/tetris.ts';
import { playMessages } from '../../../messages/tetris-play.ts';
import { settingsMessages } from '../../../messages/tetris-settings.ts';
import { Page } from '../../components/page.tsx';
import { useFocus, walkWithArrows } from '../../components/use-focus.ts';
import { inLanguage } from '../../language.ts';
import { ACTIONS, keyLabel } from '../input/actions.ts';
import { preferences } from '../settings/stored.ts';
import { AfterNotice } from './notice.tsx';

function ControlsGuide() {
  const { actions } = inLanguage(settingsMessages);
  const { keys, rules } = preferences.value;
  return (
    <section class="panel stack controls-guide">
      <h2>{inLanguage(playMessages).controls}</h2>
      <dl>
        {ACTIONS.filter((action) => action !== 'flip' || rules.rotation === 'srs+').map((action) => (
          <div key={action}>
            <dt>{actions[action]}</dt>
            <dd>
              {keys[action].map((code) => (
                <kbd key={code}>{keyLabel(code)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Menu() {
  const words = inLanguage(tetrisMessages);
  const text = inLanguage(playMessages);
  const first = useFocus<HTMLAnchorElement>();
  const modes = [
    ['marathon', text.aboutMarathon],
    ['sprint', text.aboutSprint],
    ['ultra', text.aboutUltra(preferences.value.rules.ultraSeconds / 60)],
  ] as const;
  return (
    <Page title={words.tetris}>
      <div class="columns">
        <nav class="stack" aria-label={words.mode} onKeyDown={walkWithArrows}>
          {modes.map(([mode, about], index) => (
            <a key={mode} class={`mode ${mode}`} href={`/tetris/play/${mode}`} ref={index === 0 ? first : undefined}>
              <strong class="pixel">{words.modes[mode]}</strong>
              <span class="muted">{about}</span>
            </a>
          ))}
          <a class="button" href="/tetris/settings">
            {inLanguage(settingsMessages).settings}
          </a>
        </nav>
        <ControlsGuide />
      </div>
    </Page>
  );
}

export function TetrisMenu() {
  return (
    <AfterNotice>
      <Menu />
    </AfterNotice>
  );
}
