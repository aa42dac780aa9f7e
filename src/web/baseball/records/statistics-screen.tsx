import { useRef, useState } from 'preact/hooks';
import type { StatisticsView } from '../../../api/baseball.ts';
import { keyOfRules, type Rules, rulesOfKey } from '../../../baseball/rules.ts';
import type { Extreme, Tally } from '../../../baseball/statistics.ts';
import { Empty, Loaded } from '../../components/states.tsx';
import { Switcher } from '../../components/switcher.tsx';
import { inLanguage } from '../../language.ts';
import { useView } from '../requests.ts';
import { chosenKey } from '../rules-picker.tsx';
import { Screen } from '../screen.tsx';
import { SkillChart } from './skill-chart.tsx';

function ExtremeFigure({ name, extreme: { tries, ids, games } }: { name: string; extreme: Extreme }) {
  const text = inLanguage('baseball/records');
  return (
    <div class="panel">
      <dt class="muted small">{name}</dt>
      <dd class="baseball-figure">{inLanguage('baseball/common').tries(tries)}</dd>
      <dd class="row muted small">
        {ids.map((id) => (
          <a key={id} href={`/baseball/records/${id}`}>
            {text.game(id)}
          </a>
        ))}
        {games > ids.length && text.more(games - ids.length)}
      </dd>
    </div>
  );
}

function TriesChart({ tallies, rulesKey }: { tallies: Tally[]; rulesKey: string }) {
  const [text, game] = [inLanguage('baseball/records'), inLanguage('baseball/common')];
  const most = Math.max(...tallies.map(({ games }) => games));
  return (
    <section class="panel stack">
      <h2>{text.triesChart}</h2>
      <div class="tries-chart">
        {tallies.map(({ tries, games }) => (
          <a key={tries} href={`/baseball/records?rules=${rulesKey}&tries=${tries}`}>
            <span class="muted">{game.tries(tries)}</span>
            <span class="row">
              <i style={{ width: `${(60 * games) / most}%` }} />
              {text.games(games)}
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}

function Figures({
  statistics: { wins, lost, advised, tallies },
  rulesKey,
}: {
  statistics: StatisticsView;
  rulesKey: string;
}) {
  const [text, game] = [inLanguage('baseball/records'), inLanguage('baseball/common')];
  const others = [lost > 0 && game.losses(lost), advised > 0 && game.advisedWins(advised)].filter(Boolean);
  if (!wins) return <Empty>{others.join(' · ') || text.noStatistics}</Empty>;
  const won = tallies.reduce((sum, { games }) => sum + games, 0);
  return (
    <>
      <dl class="baseball-figures">
        <ExtremeFigure name={text.fewest} extreme={wins.fewest} />
        <ExtremeFigure name={text.most} extreme={wins.most} />
        <div class="panel">
          <dt class="muted small">{text.average}</dt>
          <dd class="baseball-figure">{game.tries(wins.average)}</dd>
          <dd class="muted small">{text.played(won, lost)}</dd>
          {advised > 0 && <dd class="muted small">{game.advisedWins(advised)}</dd>}
        </div>
      </dl>
      <div class="columns">
        <TriesChart tallies={tallies} rulesKey={rulesKey} />
        <SkillChart rulesKey={rulesKey} />
      </div>
    </>
  );
}

function Statistics() {
  const [rulesKey, setRulesKey] = useState(chosenKey.value);
  const loading = useView('GET /baseball/statistics/:rules', { params: { rules: rulesKey } });
  // Kept through a change of rules, so that the buttons stay under the focus.
  const choices = useRef([rulesKey]);
  if (loading.response?.ok)
    choices.current = [...new Set([...choices.current, ...loading.response.value.rulesPlayed.map(keyOfRules)])].sort();
  return (
    <>
      <Switcher
        label={inLanguage('baseball/records').rules}
        choices={choices.current}
        names={(key) => inLanguage('baseball/common').rules(rulesOfKey(key) as Rules)}
        value={rulesKey}
        onChange={setRulesKey}
      />
      <Loaded from={loading}>{(statistics) => <Figures statistics={statistics} rulesKey={rulesKey} />}</Loaded>
    </>
  );
}

export function StatisticsScreen() {
  return (
    <Screen title={inLanguage('baseball/records').statistics}>
      <Statistics />
    </Screen>
  );
}
