import { inLanguage } from '../../../base/text/language.js';

const english = {
  story: {
    Confirmed: 'A prediction that was confirmed',
    Rejected: 'A prediction that was rejected',
    Unpredicted: 'A command that was not predicted',
    Refused: 'A command that failed on both sides',
    Unanswered: 'A command with no answer',
  },
  unknown: 'What the server knew, and the client did not',
  takenBack: 'What the client took back',
  checks: 'What the server checked',
};

export const words = inLanguage(english, {
  story: {
    Confirmed: '被确认的预测',
    Rejected: '被拒绝的预测',
    Unpredicted: '未被预测的命令',
    Refused: '两端都失败的命令',
    Unanswered: '没有答复的命令',
  },
  unknown: '服务器知道、而客户端不知道的事',
  takenBack: '客户端撤回了什么',
  checks: '服务器检查了什么',
});
