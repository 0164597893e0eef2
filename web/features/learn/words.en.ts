export const english = {
  lesson: 'Lesson',
  sharedLesson: 'Shared lesson',
  position: (number: number, count: number) => `Lesson ${number} of ${count}`,
  previous: 'Previous lesson',
  skip: 'Skip to the next lesson',
  next: 'Next lesson',
  menu: 'Lesson actions',
  copyLink: 'Copy a link to this lesson',
  link: 'Link',
  linkCopied: 'The link is copied.',
  leave: 'Open my work in the sandbox',
  editLesson: 'Edit a copy of this lesson',
  task: 'Your task',
  score: (passed: number, count: number) => `${passed} of ${count} checks`,
  broken: 'Has errors',
  solved: 'Solved',
  hint: 'Hint',
  solution: 'Solution',
  reset: 'Reset',
  solutionShown: 'The solution is in the editor.',
  wasReset: 'The lesson is back at its start.',
  altered: (file: string) => `Experiment as you like: the task is still checked on the original ${file}.`,
  backTo: (file: string) => `Back to ${file}`,
  elsewhere: { Unreal: 'In Unreal', 'EX-GAS': 'In EX-GAS' },
  preview: 'Lesson preview',
  tryIt: 'Try it as a learner',

  course: {
    title: 'Learn the Gameplay Ability System',
    about: 'One idea a lesson, a few minutes each: a live fight, and a task that is checked as you type.',
    resume: 'Continue',
    progress: (solved: number, count: number) => `${solved} of ${count} solved`,
    write: 'Write a lesson',
    parts: ['Part one: the system', 'Part two: on to Unreal'],
  },

  dictionary: {
    name: 'Dictionary',
    title: 'Dictionary: from Unreal and EX-GAS',
    search: 'Search for a term, theirs or ours',
    copyLink: 'Copy link',
    unreal: 'Unreal',
    nothing: 'Nothing in GasLab',
    lesson: (number: number) => `Lesson ${number}`,
    none: 'Nothing matches',
    noneHint: 'Try a part of the name. The Reference has all of GasLab’s own.',
  },

  tour: {
    title: 'Tour',
    skip: 'Skip the tour',
    back: 'Back',
    next: 'Next',
    done: 'Done',
    arena: { title: 'The arena', text: 'The fight, from above. Press “Play this fight” to take part in it yourself.' },
    editor: {
      title: 'The editor',
      text: 'The whole fight comes from this text. Change any number, and it runs again.',
    },
    timeline: {
      title: 'The timeline',
      text: 'Every cast, effect and value over time. Drag along the ruler, and every panel follows.',
    },
    watcher: { title: 'The watcher', text: 'Each unit’s attributes, effects and tags, at the moment you are on.' },
    why: { title: 'Why?', text: 'Click any value, bar or line of the log, and its formula or its cause appears here.' },
  },

  template: {
    title: 'My lesson',
    lesson: `# main.yaml is the solved project, and
# scenario.yaml checks the task. Share
# it, and the link opens as a lesson.
Lesson:
  Version: 2
  Gaps:
    # These lines of the solution
    - Solution: "Duration: 3"
      # are these at the start.
      Start: "Duration: 1"
      # A mistake that must not pass:
      Wrong: "Duration: Infinite"
  en:
    Title: A longer rage
    Text: |
      Names light up: [Rage], [knight],
      or [his attack](knight.ATK@1.5).
    Task: Make [Rage] last **3 seconds**.
    Hint: Change its \`Duration\`.
`,
  },
};
