/** One field of an event's data as JSON text, whether it is inline or in a blob. */
const field = (body: string, name: string) =>
  `coalesce(${body} -> '$.data.${name}', (SELECT body FROM main.blobs WHERE hash = ${body} ->> '$.blobs.${name}'))`;
const text = (body: string, name: string) => `${field(body, name)} ->> '$'`;

/** An event's data, with its blobs put back. Text is spliced because json_patch would drop nulls. */
const data = (body: string) => `
  CASE ${body} -> '$.blobs' WHEN '{}' THEN ${body} -> '$.data' ELSE
    '{' || (SELECT group_concat(json_quote(spilt.key) || ':' || blobs.body)
            FROM json_each(${body}, '$.blobs') AS spilt JOIN main.blobs ON blobs.hash = spilt.value)
        || iif(${body} -> '$.data' = '{}', '', ',') || substr(${body} -> '$.data', 2)
  END`;

const lastNote = (type: string) => `(
  SELECT body FROM main.events WHERE stream = 'notes-' || scope.trial AND body ->> 'type' = '${type}'
  ORDER BY position DESC LIMIT 1)`;

const ownEvents = (type: string) =>
  `FROM main.events AS own WHERE own.stream = _trials.stream AND own.position < _trials.length
   AND own.body ->> 'type' = '${type}'`;

const OF_TRIAL = "_trials.trial, run, task, domain, agent";
/** The trial alone would do. Naming the rest lets a test on any of them skip whole trials. */
const IN_TRIAL = "(PARTITION BY trial, run, task, domain, agent ORDER BY position)";

/** The views, made afresh for each connection. `scope` lists the trials asked about; `_` marks a view that is ours. */
export const VIEWS = `
  CREATE TEMP TABLE _trials AS
    WITH opened AS MATERIALIZED (
      SELECT scope.trial, opening.stream, opening.body AS opening, ${lastNote("TrialLabelled")} AS label,
        (SELECT body ->> 'type' = 'TrialEnded' FROM main.events WHERE stream = opening.stream
          ORDER BY position DESC LIMIT 1) AS has_ended, ${lastNote("TrialFinished")} AS finish_note
      FROM scope JOIN main.events AS opening ON opening.stream = 'trial-' || scope.trial AND position = 0),
    -- Where only a note finished a trial, calls could be appended after it. They are no part of the trial.
    cut AS MATERIALIZED (
      SELECT *, coalesce(iif(has_ended, NULL, finish_note ->> '$.data.length'), 1 << 62) AS length FROM opened),
    noted AS MATERIALIZED (
      SELECT *,
        (SELECT body ->> 'recorded_at' FROM main.events WHERE stream = cut.stream AND position < cut.length
          AND body ->> 'type' NOT IN ('TrialForked', 'TrialEnded') ORDER BY position DESC LIMIT 1) AS changed_at,
        (SELECT body ->> 'recorded_at' FROM main.events WHERE stream = cut.stream AND position = cut.length) AS cut_at
      FROM cut)
    SELECT trial, stream, label, changed_at, cut_at, length, has_ended,
      label ->> '$.data.run' AS run, opening ->> '$.data.task' AS task,
      opening ->> '$.data.domain' AS domain, label ->> '$.data.agent' AS agent, opening ->> '$.data.side' AS side
    FROM noted;
  CREATE INDEX temp._by_trial ON _trials (trial);

  CREATE TEMP VIEW _grades AS
    SELECT trial, type = 'TrialGraded' AS official, max(position), ${field("note", "scorecard")} AS scorecard,
      coalesce(note ->> '$.data.grader', note ->> '$.data.graded_by') AS grader
    FROM (SELECT trial, changed_at, cut_at, position, body AS note, body ->> 'type' AS type
          FROM _trials CROSS JOIN main.events ON events.stream = 'notes-' || trial)
    -- A grade of an earlier moment says nothing of a trial that has gone on since.
    WHERE type IN ('TrialGraded', 'OwnGraderApplied') AND note ->> 'recorded_at' >= changed_at
      AND (cut_at IS NULL OR note ->> 'recorded_at' < cut_at)
    GROUP BY trial, note ->> '$.data.grader';

  CREATE TEMP VIEW trials AS
    WITH ended AS (
      SELECT trial, ${lastNote("TrialFinished")} AS finish, ${lastNote("TrialAbandoned")} AS abandoned,
        (SELECT value ->> 'error' FROM json_each((SELECT ${field("judged", "ballots")}
           FROM (SELECT ${lastNote("TrialJudged")} AS judged))) WHERE value ->> 'error' NOT NULL) AS outage
      FROM scope)
    SELECT ${OF_TRIAL}, side, label ->> '$.data.attempt' AS attempt, label ->> '$.data.source' AS source,
      label ->> '$.data.difficulty' AS difficulty,
      CASE WHEN abandoned NOT NULL THEN 'abandoned' WHEN finish NOT NULL OR has_ended THEN 'finished'
        ELSE 'open' END AS status,
      -- While its jury has not been able to answer, a trial counts as an infrastructure error.
      iif(outage NOT NULL AND ${field("finish", "effort")} NOT NULL, 'infrastructure_error',
        ${field("finish", "effort")} ->> 'ending') AS ending,
      iif(outage NOT NULL AND ${field("finish", "effort")} NOT NULL, outage, ${text("finish", "error")}) AS error,
      ${field("finish", "effort")} ->> 'seconds' AS seconds, ${field("finish", "effort")} ->> 'usage' AS usage,
      (SELECT count(*) ${ownEvents("ToolCalled")}) AS calls,
      (SELECT count(own.body ->> '$.data.refused') ${ownEvents("ToolCalled")}) AS refusals,
      nullif(outcome, 'unjudged') = 'passed' AS passed, scorecard ->> 'fractional_reward' AS score, grader AS graded_by,
      (SELECT own.body ->> '$.data.parent' ${ownEvents("TrialForked")} ORDER BY position DESC LIMIT 1) AS parent,
      outcome,
      (SELECT own.body ->> '$.data.level' ${ownEvents("TrialOpened")}) AS level,
      label ->> '$.data.twin_of' AS twin_of
    FROM _trials JOIN ended USING (trial) LEFT JOIN (
      SELECT *, CASE WHEN scorecard ->> 'binary_reward' = 1 THEN 'passed'
        WHEN json_array_length(scorecard, '$.unjudged_checks') > 0
          AND json_array_length(scorecard, '$.failed_checks') = 0 THEN 'unjudged' ELSE 'failed' END AS outcome
      FROM _grades WHERE official) AS graded ON graded.trial = _trials.trial;

  CREATE TEMP VIEW _events AS
    SELECT ${OF_TRIAL}, position, body AS event, body ->> 'type' AS type
    FROM _trials CROSS JOIN main.events USING (stream) WHERE position < length;

  CREATE TEMP VIEW events AS
    SELECT trial, run, task, domain, agent, call, position, type, nullif(event ->> '$.data.case_id', '') AS case_id,
      event -> 'audience' AS audience, event ->> 'time' AS time, ${data("event")} AS data
    FROM (SELECT *, sum(type = 'ToolCalled') OVER ${IN_TRIAL} AS call FROM _events);

  CREATE TEMP VIEW calls AS
    SELECT trial, run, task, domain, agent, call, position, event ->> '$.data.side' AS side,
      ${text("event", "tool")} AS tool, event ->> '$.data.refused' AS refused, ${field("event", "args")} AS args,
      ${field("event", "result")} AS result
    FROM (SELECT *, row_number() OVER ${IN_TRIAL} AS call FROM _events WHERE type = 'ToolCalled');

  CREATE TEMP VIEW verdicts AS
    SELECT ${OF_TRIAL}, grader, checks.key AS check_name,
      coalesce((SELECT value FROM json_each(scorecard, '$.verdicts') WHERE key = checks.key),
        CASE checks.type WHEN 'true' THEN 'pass' WHEN 'false' THEN 'fail' ELSE 'not_applicable' END) AS verdict,
      checks.key IN (SELECT value FROM json_each(scorecard, '$.advisory_checks')) AS advisory,
      (SELECT value FROM json_each(scorecard, '$.reasons') WHERE key = checks.key) AS reason,
      coalesce((SELECT value FROM json_each(scorecard, '$.evidence') WHERE key = checks.key), '[]') AS evidence
    FROM _grades JOIN _trials USING (trial), json_each(scorecard, '$.checks') AS checks;

  CREATE TEMP VIEW runs AS
    SELECT substr(added.stream, 5) AS run, added.body ->> '$.data.trial' AS trial,
      ${field("started.body", "settings")} AS settings
    FROM main.events AS added JOIN main.events AS started ON started.stream = added.stream AND started.position = 0
    WHERE added.stream >= 'run-' AND added.stream < 'run.' AND added.body ->> '$.data.trial' IN scope;`;
