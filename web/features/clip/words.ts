import { inLanguage } from '../../base/text/language.js';

const size = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`);

const english = {
  title: 'Export a clip',
  noRun: 'There is no run to make a clip of. Mend the project’s errors first.',
  preview: 'Preview of the clip',
  format: 'Format',
  formats: { gif: 'GIF', video: 'Video' },
  hints: {
    gif: 'A GIF loops by itself, anywhere. It is smallest while the camera stands still.',
    video:
      'Sharper than a GIF, and better for a long fight. It is an MP4 if this browser can make one, or else a WebM.',
  },
  from: 'From (s)',
  to: 'To (s)',
  shape: 'Shape',
  shapes: { wide: 'Wide', square: 'Square', tall: 'Tall' },
  size: 'Size',
  follows: 'The camera follows the fight',
  captioned: 'Show the project’s title',
  length: (length: string, rate: number) => `${length}, at ${rate} frames a second`,
  backwards: 'The clip must end after it starts.',
  tooLong: {
    gif: (most: number) => `A GIF can last ${most} s. Shorten it, speed it up, or make a video.`,
    video: (most: number) => `A video can last ${most} s. Shorten it, or speed it up.`,
  },
  noEncoder: 'This browser has no video encoder for this clip. Make a GIF, or use another browser.',
  save: { gif: 'Save the GIF', video: 'Save the video' },
  progress: 'Drawing the frames',
  cancel: 'Cancel',
  saved: (name: string, bytes: number) => `Saved ${name}, ${size(bytes)}.`,
  large: 'Some chat apps refuse a file this large.',
};

export const words = inLanguage(english, {
  title: '导出片段',
  noRun: '没有可导出的运行结果。请先修正项目中的错误。',
  preview: '片段预览',
  format: '格式',
  formats: { gif: 'GIF', video: '视频' },
  hints: {
    gif: 'GIF 在哪里都会自动循环播放。镜头不动时文件最小。',
    video: '比 GIF 更清晰，也更适合较长的战斗。浏览器支持时为 MP4，否则为 WebM。',
  },
  from: '开始（秒）',
  to: '结束（秒）',
  shape: '画幅',
  shapes: { wide: '横向', square: '方形', tall: '竖向' },
  size: '尺寸',
  follows: '镜头跟随战斗',
  captioned: '显示项目标题',
  length: (length, rate) => `${length}，每秒 ${rate} 帧`,
  backwards: '片段的结束必须晚于开始。',
  tooLong: {
    gif: (most) => `GIF 最长 ${most} 秒。请缩短、加速，或改为视频。`,
    video: (most) => `视频最长 ${most} 秒。请缩短或加速。`,
  },
  noEncoder: '这个浏览器没有适用于此片段的视频编码器。请改为 GIF，或换一个浏览器。',
  save: { gif: '保存 GIF', video: '保存视频' },
  progress: '正在逐帧绘制',
  cancel: '取消',
  saved: (name, bytes) => `已保存 ${name}，${size(bytes)}。`,
  large: '有些聊天软件不接受这么大的文件。',
});
