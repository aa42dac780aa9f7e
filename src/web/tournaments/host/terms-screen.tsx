import { useState } from 'preact/hooks';
import { type TournamentSummary, tournamentPath } from '../../../api/tournaments.ts';
import { addDays, dayOf } from '../../../common/calendar.ts';
import { DEFAULT_FIRST_TO, MAX_FIRST_TO } from '../../../tetris/versus/limits.ts';
import { FORMATS, isUpcoming, MAX_TOURNAMENT_NAME, NO_SHOW_SECONDS } from '../../../tournament/terms.ts';
import { call } from '../../api.ts';
import { Page } from '../../components/page.tsx';
import { Empty, ErrorLine, Loaded } from '../../components/states.tsx';
import { inLanguage } from '../../language.ts';
import { isHost } from '../../session.ts';
import { useAction } from '../../use-request.ts';
import { useRouteOnAnswer } from '../../use-route-on-answer.ts';
import { TOURNAMENTS_PATH } from '../paths.ts';
import { useTournament, useTournaments } from '../use-tournament.ts';

type Terms = Pick<TournamentSummary, 'name' | 'localTime' | 'format' | 'firstTo' | 'noShowSeconds'>;

const GOALS = Array.from({ length: MAX_FIRST_TO }, (_, index) => index + 1);
const WAITS = [30, 60, 120, 180, 300, 600, 1800, 3600];

const usualTerms = (timeZone: string): Terms => ({
  name: '',
  localTime: `${addDays(dayOf(Date.now(), timeZone), 1)}T17:00`,
  format: 'single-elimination',
  firstTo: DEFAULT_FIRST_TO,
  noShowSeconds: NO_SHOW_SECONDS.usual,
});

interface NumberProps {
  label: string;
  choices: readonly number[];
  names(choice: number): string;
  value: number;
  disabled?: boolean;
  onChange(choice: number): void;
}

function NumberPicker({ label, choices, names, value, disabled, onChange }: NumberProps) {
  return (
    <label class="field-of-form grow">
      {label}
      <select value={value} disabled={disabled} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {[...new Set([...choices, value])].map((choice) => (
          <option key={choice} value={choice}>
            {names(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

function TermsForm({ timeZone, tournament }: { timeZone: string; tournament?: TournamentSummary }) {
  const { form: text, create } = inLanguage('tournaments/page');
  const common = inLanguage('tournaments/common');
  const route = useRouteOnAnswer();
  // Only what was changed is sent, so that a time that has passed is no reason to refuse a new name.
  const [changes, setChanges] = useState<Partial<Terms>>({});
  const change = (more: Partial<Terms>) => setChanges((changes) => ({ ...changes, ...more }));
  const terms = { ...(tournament ?? usualTerms(timeZone)), ...changes };
  const fixed = tournament && !isUpcoming(tournament);
  const { busy, error, run } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    void run(
      () =>
        tournament
          ? call('PUT /host/tournaments/:id', { params: { id: tournament.id }, body: changes })
          : call('POST /host/tournaments', { body: terms }),
      ({ id }) => route(tournamentPath(id), true),
    );
  }
  return (
    <form class="panel stack terms-form" onSubmit={submit}>
      <label class="field-of-form">
        {text.name}
        <input
          required
          maxLength={MAX_TOURNAMENT_NAME}
          autocomplete="off"
          placeholder={text.namePlaceholder}
          value={terms.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </label>
      <label class="field-of-form">
        {text.time(timeZone)}
        <input
          type="datetime-local"
          required
          disabled={fixed}
          value={terms.localTime}
          onInput={({ currentTarget }) => change({ localTime: currentTarget.value })}
        />
        <span class="muted small">{fixed ? text.started : text.aboutTime}</span>
      </label>
      <fieldset class="stack choices" disabled={fixed}>
        <legend>{text.format}</legend>
        {FORMATS.map((format) => (
          <label key={format}>
            <input type="radio" name="format" checked={format === terms.format} onChange={() => change({ format })} />
            <strong>{common.formats[format]}</strong>
            <span class="muted small">{text.aboutFormats[format]}</span>
          </label>
        ))}
      </fieldset>
      <div class="row">
        <NumberPicker
          label={text.firstTo}
          choices={GOALS}
          names={common.firstTo}
          value={terms.firstTo}
          disabled={fixed}
          onChange={(firstTo) => change({ firstTo })}
        />
        <NumberPicker
          label={text.noShow}
          choices={WAITS}
          names={text.duration}
          value={terms.noShowSeconds}
          onChange={(noShowSeconds) => change({ noShowSeconds })}
        />
      </div>
      <ErrorLine error={error} />
      <div class="row">
        <button type="submit" class="primary" aria-busy={busy}>
          {tournament ? text.save : create}
        </button>
        <a class="button" href={tournament ? tournamentPath(tournament.id) : TOURNAMENTS_PATH}>
          {inLanguage('shell').cancel}
        </a>
      </div>
    </form>
  );
}

const NewTerms = () => <Loaded from={useTournaments()}>{({ timeZone }) => <TermsForm timeZone={timeZone} />}</Loaded>;

const TermsOf = ({ id }: { id: string }) => (
  <Loaded from={useTournament(id)}>{(found) => <TermsForm timeZone={found.timeZone} tournament={found} />}</Loaded>
);

/** Makes a tournament or, given its `id`, changes one. */
export function TermsScreen({ id }: { id?: string }) {
  const text = inLanguage('tournaments/page');
  return (
    <Page title={id ? text.edit : text.create} narrow>
      {!isHost.value ? <Empty>{inLanguage('errors')['hosts-only']}</Empty> : id ? <TermsOf id={id} /> : <NewTerms />}
    </Page>
  );
}
