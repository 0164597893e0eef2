/** The few words of the course that are part of the first picture. */
import { inLanguage } from '../../base/text/language.js';

/** The id of the first lesson, known without loading the course. */
export const COURSE_START = 'who-does-what';

export const entryWords = inLanguage(
  {
    learn: 'Learn',
    welcome: 'Welcome',
    newHere: 'New to GasLab? The tour takes under a minute.',
    takeTour: 'Take the tour',
    startCourse: 'Start the course',
    noThanks: 'No thanks',
    noLesson: (id: string) => `The course has no lesson “${id}”. Learn lists them all.`,
  },
  {
    learn: '教程',
    welcome: '欢迎',
    newHere: '第一次使用 GasLab？导览不到一分钟。',
    takeTour: '开始导览',
    startCourse: '开始学习',
    noThanks: '不用了',
    noLesson: (id) => `教程里没有“${id}”这一课。点击“教程”查看全部课程。`,
  },
);
