// English. It names every list that a lexicon can fill, also those that it has no words for. `../lexicon/phrases.ts`
// explains the notation.
export default {
  words: {
    /** Common words by which a text in Latin letters is known to be in this language. Others must not be English too. */
    telltales: `the, and, is, are, of, to, for, with, not, this, that, it, be, on, by, from, when, must, use, never, always,
      has, have, at, or, if, you, we, yet, still, next`,
    /** Words that say nothing of what a note is about. */
    insignificant:
      'the, and, for, with, that, this, are, was, you, your, any, all, its, from, into, has, have, why, how, apply',
    and: 'and, but, vs[.]',
    /** After a comma, these open a clause of its own. */
    clauseOpeners: 'so, but, and, because, which means',

    // Dates
    /** From Sunday on. */
    weekdays: 'Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday',
    /** From one to six. */
    numbers: '(a|one), two, three, four, five, six',
    yearMark: '',
    monthMark: '',
    dayMark: '',
    quarterMark: '',
    dayAfterTomorrow: 'day after tomorrow',
    tomorrow: 'tomorrow',
    thisWeek: 'this week[end]',
    nextWeek: 'next week[end]',
    thisMonth: 'end of [this |the ]month',
    nextMonth: 'next month',
    /** These stand before and after a span of time to come, and the next three are its units. */
    inTime: 'in',
    later: '',
    days: 'day[s]',
    weeks: 'week[s]',
    months: 'month[s]',
    /** A weekday after these is the coming one. After `next` it may be the one after that. */
    beforeWeekday: 'by, until, due, this',
    next: 'next',
    /** A relative date that as often says how long something took, and one that has already begun. */
    duration: '^in',
    runningPeriod: '',

    // Plans
    /** These look ahead to a date that follows in the same clause. */
    aheadOfDate: `will, going to, plan[s] to, planned, upcoming, todo, deadline, due, !due to, eta, no later than, freeze,
      schedule[d]~ WORD, expir(es|y|ing), valid, revisit, remind[er], follow-up, renew, reapply, launch(es|ing), ships,
      target(ing| date| release| launch| is| for), ends, closes, opens, begins, kicks off, go(es|ing)( |-)live,
      pick[ WORD][ ]up, resume, (launch|release|demo|cutover|meeting|review|migration|deploy[ment]|trip|event) is`,
    /** The same for the words that follow a date. */
    afterDate: '^~(deadline|cutover|reapply|will)',
    /** These look ahead only directly before a date, with at most `beforeDay` and a weekday between. */
    until: '(by|before|until|till), !*(ed|en|ilt|ade) [WORD ](by|before|until|till)',
    beforeDay: 'the, end of',
    /** The same with a colon. */
    dateLabels: '(launch|release|target|cutover|when|schedule)[ date]',
    /** "Before the 1 May rename" places something in the past. */
    beforeEvent: 'before [the ]$',
    /** In brackets, a date mostly says when the words before it were written. These words are the exception. */
    deadline: 'deadline, due, expires',
    /** Shortly before or after a date, these leave no doubt that it is planned for, even in a file that was saved later. */
    firmlyBefore: `will, going to, plan[s] to, (planned|scheduled) for, deadline, due, !due to, eta, no later than, expir(es|y),
      valid (until|till|through), revisit, target date`,
    firmlyAfter: '^~deadline',
    noPlan: 'no (plan[s]|deadline), not (planned|planning|scheduled)',
    /** The day, written as @, tells which things are meant: "orders that ship tomorrow". */
    dayOfThings: [/\b(?:that|which|who) (?!(?:we|i|it|they|he|she|the)\b)(?:\w+ ){1,3}@/, /[a-z]s (?:due|[a-z]+ing) @/],
    recurring: '(every|each) (year|month|week|day)*, annual*, *yearly',
    /** "Tomorrow" is no plan in a remark such as "what you skip costs you tomorrow". */
    generalRemark: `if, whether, would, could, might, may, can, you, your, e.g, like, never, always, when, ^~why,
      mean[s], stands for, refers to, defaults to, label*, banner, button, caption, filter, display[s|ed], shows`,

    // The past
    past: `was, were, had, did, saw, found, ran, took, originally, done, finished, completed, shipped, released, launched, merged,
      ended, expired, lifted, met, missed, cancel[l]ed, unscheduled, postponed, happened, used, passed, resolved, fixed, lasted`,
    /** Forms of those that are not past: "will be done", "the fixed build". */
    notPast: '(be|get|is|are) WORD, (the|a|an|our|my|its|their) [WORDly ]WORDed',
    /** "It was arranged to" is past in form, and with a day to come it states a plan. */
    arranged: '',
    /** A date after or before these says when something was written or decided, or which version is meant. */
    stampBefore: `as of, since, from, after, update[d], added, written, recorded, noted, decided, confirmed, verified, checked,
      found, set, said, agreed, created, paused, deferred, version, api, v`,
    stampAfter: '',
    /** In brackets, these make a stamp even of a date that is later than the file's time. */
    observed: '[last ](measured|tested|observed|verified|checked|updated|recorded)',
    /** What may stand between such a word and its date. */
    onDay: 'on, at, up',
    /** A line that opens so, and then has a date, tells what happened on that day, unless `future` follows. */
    recordOpening: '^~[why~]on $',
    future: 'will',
    finishedSection: 'done, completed, history, log, timeline',
    pastWork:
      'added, created, built, fixed, implemented, updated, changed, wrote, rewrote, shipped, complete[d], done, refactored',

    // Open and finished work
    /** These mean open work wherever they stand. */
    openWork: `todo, tbd, wip, not [WORD ]yet, yet to, in progress, still (need|needs|to|open|missing|pending), next session,
      (need|needs|has|have) to be (deployed|built|done|fixed|added|implemented|updated|refactored|merged|migrated),
      must be (refactored|rewritten|migrated), (waiting on|waiting for|blocked on) WORD to,
      (fix|change|work|action|update)[s|es] [is |are ](needed|required), need[s] [WORD ][WORD ](cleanup|follow-up)`,
    /** These mean it after a dash, a colon or a bracket; as a line's label; and as a title. Elsewhere they are everyday words. */
    openAfterMark: 'planned, pending, deferred',
    openLabels: 'remaining, pending, next, deferred',
    openTitles: `remaining, pending, ongoing, deferred, outstanding, backlog, roadmap, next step[s], proposed, proposal,
      ^~follow-up[s], open (item|question|issue|decision|task)[s], open work, what's (missing|next|left), known issues,
      (required|recommended) (solution|fix|change|changes), fix options, to (implement|do|build|fix)`,
    /** "No fix needed" is `none` and `left`. `noWork` holds other ways to say so. */
    none: 'no, none, nothing',
    left: 'needed, required, remaining, outstanding, pending, to do',
    noWork: 'no (open|known) WORD',
    /** A title that ends so is ticked off, unless `notQuite` stands before the word. */
    finished: 'done, completed, finished, resolved, shipped',
    notQuite: 'not[ yet], be, when, once, until, if, partly, partially, mostly, half',
    /** A title that names work to forbid it, or to say how it is done. */
    adviceTitles: '(not|never|how|when) to (do|build|fix|implement), to do instead',
    /** An index entry or a note's description gives the state of its work with these. */
    stateOpen: `un(resolved|fixed|solved|merged|tested|verified), open, pending, in (progress|flight|review), wip, todo, planned, proposed,
      blocked, ongoing, underway, awaiting, deferred, investigating, remaining, not started, not yet`,
    stateDone: `resolved, fixed, solved, done, complete[d], finished, shipped, merged, implemented, built, deployed, landed, released,
      closed, approved`,
    /** An entry with one of the first sets a task, and a description with one of the second says that it was carried out. */
    task: [
      /(?<=[—–:] )(?:replace|migrate|remove|add|implement|refactor|rewrite|convert)(?= )/,
      /(?<=[a-z] )plan(?= ?[(,.;]| *$)/,
    ],
    carriedOut:
      'implemented, (fully|now) (removed|replaced|migrated), shipped, done, complete[d], !not [yet ]implemented',
    /** With a number, these name one step of some work. */
    steps: 'phase, step, stage, part, milestone, sprint, wave, batch, slice, task, plan, pr, issue',
    /** These tell how things stood at one moment. */
    status: `as of, currently, at the moment, right now, for now, so far, current (status|state|branch|version|count|total|focus),
      ^~(current|progress)~:, <##[+] (tests|suites|entries|records|pages|tools|users|items|tables|endpoints)`,
    /** A note says of itself that it no longer holds. An index says so too, though not with `deprecated`. */
    superseded: 'superseded, obsolete, outdated',

    // Values
    /** A value in such a clause is an example; is supposed or wished for; and is part of an account of a change. */
    example: 'example[s], e.g, such as, for instance, sample[s], say, like, bad, wrong, ^~good',
    supposed: `if, when, once, until, unless, whether, would, could, might, will, should be, try, consider, propos*, plan[s|ned],
      target, goal, todo, next step[s]`,
    changed: `rais(ed|ing), lower(ed|ing), bump*, increas(ed|e|ing), decreas(ed|e|ing), reduc(ed|e|ing), (up|down)grad*, changed, grew,
      migrat(e|ed|ing), switch(ed|ing), reverted, added, introduced, new in, since, from [v]#, up from, down from, instead of, rather than,
      old, before, after, tried, tested (on|with|against), verified, changelog, history, release notes`,
    /** Before a version, these make it the project's own. */
    ownVersion: 'current, latest, project, package, app, release, update, stable, is, the',
    /** Beside a version, these say that the project has it. */
    uses: 'use[s], using, built (with|on), require[s|d], needs, runs on, based on, targets, pinned, is a[n], written in, powered by',
    /** Between a constant and a word, these say that the word is its value. */
    equals: 'is, defaults to',
    /** Before or after a number, these make it a lower bound. */
    atLeast: '(at least|minimum|minimum of|no less than)~$, ^~(or|and) (more|later|newer|higher|above|greater|up)',
    packageManager: 'package manage(r|ment), dependency manage(r|ment)',
    /** A number before these is a measure, and no count. */
    units: `^(ms|s|sec[ond][s]|min[ute][s]|h|hour[s]|day[s]|week[s]|month[s]|year[s]|px|pt|em|rem|[k|m|g]b|byte[s]|char[acter][s]|x),
      ^(times|percent|token[s]|more|new|other|of|am|pm|is|are|was|and|or|to|in|for|the|a)`,
    /** The words for what is counted end at these. */
    afterNouns:
      'in, of, for, with, and, or, to, on, at, by, from, that, are, is, across, under, per, total, only, each, should',
    /** Things that Memoscope knows how to count. */
    countedFiles: 'file[s], module[s], folder[s], director(y|ies), package[s], suite[s], script[s]',
    /** What follows a number only to count with it, as in Korean. */
    counters: '',
    /** From two on, as they stand before what is counted. Plain words, without notation. */
    countWords: 'two, three, four, five, six, seven, eight, nine, ten, eleven, twelve',
    /** What programs have many of, and code mostly names in English. Plain words, in this order in every language. */
    programParts: `tool, route, endpoint, command, handler, event, prompt, resource, provider, module, component, page, screen, hook,
      service, agent, skill, plugin, package, migration`,
    countedLines: '^(line[s]|loc)',
    countedTests: 'test[s], spec[s], suite[s], passing',
    countedTables: 'table[s], model[s]',
    /** Work that has not landed, work that has, and a path that is still to be made. */
    notMerged: `not [yet ][been ](merged|landed), (isn't|hasn't been|aren't) [yet ]merged, unmerged, (awaiting|pending|waiting for|ready (for|to)) (merge|review),
      (is|are|still|remains) open, open (PR|pull request), draft (PR|pull request), (in|under) review, needs (merging|to be merged), !(is|are|still|remains) open (to|source)`,
    merged: 'merged, landed, closed, issue[s], base[d], depends, after',
    notThereYet: `(does|do)( not|n't) (yet exist|exist yet), not (yet [been ]created|created yet|there yet|yet present),
      (hasn't|has not) been created, (yet|still) to be created`,

    // Removal
    gone: `removed, deleted, renamed, moved, relocated, replace(s|d), replacing, dropped, retired, deprecated, supersede[d|s],
      obsolete, gone, killed, eliminated, reverted, archived, (merged|folded|split) into, (extracted|migrated|ported) from,
      no longer, no more, any[ ]more, former[ly], previously, used to (be|live|have), dead code, unused,
      (does|do|did)( not|n't) exist, (is|are) no, removal, deletion`,
    /** "Handles deleted users" says what a file is for. After a mention, such a word before a noun is about that noun. */
    goneOfOthers: [
      /(?<=\b(?:[a-z]{2,}s|for|of|all) (?:the |all )?)(?<!\b(?:was|has|gets|as|its|this) (?:the |all )?)(?:deleted|removed|moved|renamed|archived|dropped|unused) (?!(?:file|folder|script|function|module|helper|component|import|export|test|version|copie|thi|it|a|plu)s?\b)(?=[a-z]+s\b)/,
    ],
    /** A removal that is denied, and what stands directly before a thing to be looked up. */
    notGone: '(never|not) [be |been ](removed|deleted|renamed|moved)',
    pointsTo: 'see [also ]~$',
    /** These speak only of what follows them, with at most `beforeName` between. */
    goneBefore: `old, legacy, original, earlier, previous, was, were, instead of, rather than, not, no, remove, delete, drop,
      rename, move, replace, wrong, bad, incorrect`,
    beforeName: 'the, a, an, and, or, in, at, called, named, file, folder, script',
    /** What stands under such a heading is how things were. */
    formerTitles: '^~(old|legacy|before)',
    /** These forbid the name that follows them, or that stands before them. */
    forbidsNext: `avoid,
      (never|don't|do not|must not|stop) [re|re-](use|using|call|import|create|add|introduce|run|reference|restore|bring|look)`,
    forbidsLast: 'must not be used',
    /** Directly after a name, these say that the project does without it. */
    givenUp: '[is |was |has been ][fully |now ](removed|dropped|retired|banned|no longer used|not used|not part of)',
    /** The line speaks of something that is gone, is to be made, or is only an example. */
    notPresent: `no longer, used to, formerly, previously, was, were, remove[d], delete[d], renamed, moved, replace[s|d],
      deprecated, legacy, old, obsolete, (does|do|did)( not|n't) (exist|have), (is|are|has|have) no, missing, never, don't,
      not (yet|present|found|defined), do not, avoid, instead of, create[s|d], generate[s|d], output[s], write[s], written,
      save[d], will, would, todo, planned, if, optional[ly], example[s], such as, like, e.g.`,
    /** A path in such a sentence may be on another machine. */
    elsewhere: '(other|another|separate|sibling|their) (repo*|project|machine), computer',

    // Orders and negation
    wanted: 'always, must, should, use[s|d], prefer[s], only, write',
    negations: `never, do not, don't, must not, mustn't, should not, shouldn't, avoid, not, no, instead of, rather than,
      forbidden, banned`,
    /** More words that turn a sentence around, though they forbid nothing. A rewording must keep them too. */
    denials:
      "cannot, (ca|wo|does|did|is|are|was|were|has|have|had|could|would|need)n't, dont, without, neither, nor, none, nothing, nobody, unless, except",
    /** A sentence with these is no order. */
    noOrder: 'was, were, unless, except, ^using',
    /** Nor is a line with such a label. */
    exampleLabels: 'bad, good, wrong',
    /** A short sentence is an order without any of `wanted`, unless it describes. Some languages tell by its ending. */
    describes: ['^~(the|a|an|this|it), is, are, has, have', /^\s*[a-z]+(?:ing|ed)\b(?<!bring|embed)/],
    orderEndings: '',
    conditions: 'if, when',
    /** A second order starts at these after a comma; at these anywhere; and after these. */
    secondOrder: "never, not, no, do not, don't, always, use",
    contrast: 'instead of, rather than, not, !not use*, !(do|must|should|is|are) not',
    contrastAfter: '',
    /** What stands under such a heading is listed as a thing not to do. */
    warningTitles: "don[']t[s], do not, never, avoid, mistake[s], anti[-]pattern[s], forbidden, pitfall[s]",
    /** Whole words, and parts of words, that are no part of what an order is about. */
    filler: `always, must, should, use[s|d], using, prefer[s], only, please, ever, we, i, you, it, is, are, be, the, a, an, to, for,
      with, of, in, as, this, that, our, your, all, any, project, repo, here, package, manager, indent[ation], important`,
    fillerWithin: '',
    on: 'enabled, (turned|switched) on',
    off: "disabled, (not|no longer) enabled, *n't enabled, (turned|switched|is) off",
    /** These turn `on` and `off` round, and the next make them uncertain. */
    denied: '',
    unsure: `if, when, whether, unless, until, once, before, was, were, should, must, can, could, may, will, would, by default,
      ensure, check, not disabled, is-enabled`,
    /** So do these before a word, as in "on staging". */
    somewhere: '(in|on|for), !(in|on|for) (this|boot|startup|purpose)',

    // Prices
    /** These make an amount a price, and the next a percentage. Other amounts are results or examples, which do not age. */
    price: `cost[s], pricing, priced, plan, tier, fee[s], budget, subscription, salary, rent, commission, discount, quota,
      (price|rate) is, /[ ](mo|month|yr|year|user|seat), (a|per) (month|year|user|seat),
      cap[s|ped], ceiling, limit, spend[ing], at most, up to, (no|not) more than, exceed*, allowance, (/[ ]|a |per )(day|week|hour)`,
    rate: `fee[s], commission, discount, tax, vat, interest,
      rate, ratio, margin, conversion, churn, retention, ctr, uptime, measured`,
    /** These make the percentage at `@` a line that a rule draws. */
    threshold: '(above|below|under|at least|exceed*) @, @ or (more|less|higher|lower)',
    /** These follow a number, and letter case counts. */
    magnitudes: '',
    percent: 'percent',

    // Kinds of notes
    /** With these in its description, a note is not finished, whatever else it says. */
    unfinished: 'waiting, awaiting, blocked, temporary, except',
    /** With a day, a note of such a title is that day's record. */
    meeting: 'meeting, stand[-]up, retro[spective], session, hand[-](off|over)',
    /** A note that calls itself so, and numbers its steps, could be a skill. */
    procedure: 'how to, procedure, steps, workflow, runbook, playbook, checklist, recipe, process',

    // The parts of an index
    logTitles: '[change|work|dev]log[s], progress, journal, diary, history, session[s], updates, timeline',
    logTitleEndings: 'notes',
    /** A note with such a name recounts what happened. */
    accountTitles: `retro[spective], post[-]mortem, recap, changelog, (work|dev|session|status|progress|daily|activity)[ ]log, journal, diary,
      (session|meeting) (notes|summary|history), session #, history$`,
    rulesTitles: `rule[s], habit[s], preference[s], convention[s], guideline[s], instruction[s], policy, policies, critical,
      important, gotchas, pitfalls, working style`,
    /** A heading made only of these says what the project is. */
    overviewTitles: 'overview, project, summary, about, context, description, purpose, what this is, tech stack, stack',
    /** These make a standing order: in capitals, at the start of a clause, and anywhere. */
    shouted: "NEVER, ALWAYS, MUST, DO NOT, DON'T",
    standingOpeners: "(always|never|do not|don't) ?, rule:, important:",
    standingOrder: 'from now on',
    /** These are more likely an instruction than not: at a line's start, and anywhere. */
    commandOpeners: `use, prefer[s], avoid, keep, ask, make sure, ensure, remember, only, please, follow, answer, reply,
      respond, write, run, check, read, before, when, whenever`,
    commands: 'must, should, never, always',

    // Secrets. Every language's always apply, also within a name such as DB_PASSWORD.
    passwordLabels: 'pass[word|wd|phrase|code], pw[d]',
    tokenLabels: `secret, token, credential[s], _key, _bypass, bearer, authorization: basic,
      (api|access|secret|private|auth|license|signing|encryption|master|service|role|app|admin|account)[ |_|-]key`,
    /** These stand between a label and its value: with spaces around them, and without. */
    labelVerbs:
      '[is |was |has been |got ][now ](set|reset|changed|rotated|updated) to, is (now|still|currently), is, was',
    labelParticles: '',
    /** As in "password for staging: …". */
    labelFor: 'for, of, on',
    /** A name and a password may follow these. */
    loginLabels: 'log[ ]in, sign[ ]in, credential[s], creds, account[s], (id|user|username)[ ]/[ ](pw|pass*)',
    /** A value with these tells of a password, and is none. */
    describesPassword:
      'least, most, min*, max*, must, should, char*, digit[s], day[s], the, in, is, to, from, see, ask, 1password',
    /** Several words after one of these labels can be one password. After the second list's, three are enough. */
    wordsLabels: 'password',
    passphraseLabels: 'passphrase',
    /** Words with these say where a password is kept, even in quotes. */
    saysWhere:
      '^(see|ask|in|from|use|same|no[t]|none), *pass*, *secret*, *hash*, *crypt*, keychain*, *vault*, bitwarden, env',
    /** What a sentence about a password can hardly do without, beside the telltales. A row of unrelated words has none. */
    aboutPassword: `but, without, via, per, into, only, your, their, our, any, all, each, every, was, can, will, should, after, before,
      under, inside, outside, during, through, until, unless, same, set, kept, sent, held, left, read, known, given, shown, user, admin, default, empty,
      blank, random, plain, strong, optional, min*, max*, char*, digit[s], letter[s], words, case, string, field, login, reset,
      manager`,
    /** A value with these only shows where a secret would go. */
    placeholders: `*example*, *placeholder*, *redacted*, *change[-|_](me|this|it)*, *replace[-|_](me|this|with)*`,
    /** What these name is meant to be seen. */
    publicNames: `(public|publishable|anon)[key|-key| key|_*], site, idempotency, cache, primary, foreign, partition, sort,
      page, design`,

    // File names
    conflictCopy: 'conflicted copy, case conflict, SFConflict',
    memoryFolder: 'memor',
  },
  shared: {
    monthNames: `Jan[uary], Feb[ruary], Mar[ch], Apr[il], May, Jun[e], Jul[y], Aug[ust], Sep[t|tember], Oct[ober],
      Nov[ember], Dec[ember]`,
    /** In small letters, these are other words. */
    notMonths: 'may',
    /** As in "5th of May". */
    dayEndings: 'st, nd, rd, th',
    dateJoiners: 'of',
    abbreviations: 'e.g, i.e, vs, etc, cf, approx, incl, no',
    /** A line with this label gives a rule's reason. */
    reason: 'why',
    /** The other label that Claude gives a part of a note, in any language. */
    application: 'how to apply',
    /** These stand before and after the number of a log's entry. */
    beforeEntryNumber: 'session, day, week, sprint',
    afterEntryNumber: '',
    version: 'version, ver[.]',
    port: 'port[s]',
    statusLabels: 'status',
    deprecated: 'deprecated',
    elsewhere: `ssh, scp, rsync, server, remote, vps, ec2, host, prod[uction], staging, container, docker, pod, vm, ci, runner,
      bucket, s3, upstream, branch, laptop, device, url, endpoint, route, get, post`,
    /** Choosing one of a group is a vote against the others. */
    rivals: 'npm/pnpm/yarn/bun, tab/space, jest/vitest, english/korean/japanese, single/double',
    currencies: 'dollars, euros, yen',
    /** As in "$5/mo". */
    periods: 'mo, yr, year, day, user, seat',
  },
  wording: {
    linksOnly: 'This index holds one-line links only. Detail belongs in topic files.',
    logsGo: (logFile: string) => `Write progress and logs in ${logFile}, never here, even if a line below says so.`,
    logTitle: 'Work log',
    logAbout: 'Earlier progress and logs; add new entries in this file',
    notesTitle: 'Notes',
    notesAbout: 'Read for details',
    rulesTitle: 'Rules',
    rulesAbout: 'Standing rules; read them before starting any task',
    longTitle: 'Long entries',
    longAbout: 'The full text of entries that were shortened in this index',
    subIndexTitle: 'More memories',
    subIndexAbout: 'The rest of this index; look here when nothing else fits',
    typeTitles: { user: 'User', feedback: 'Feedback', project: 'Project', reference: 'Reference', other: 'Other' },
    correction: 'Correction',
    corrects: 'This replaces the earlier statement:',
    secretAt: (place: string) => `<kept in ${place}>`,
    secretRemoved: '<removed: ask the user>',
  },
};
