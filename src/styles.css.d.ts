// Lets TypeScript accept `import 'react-snake-kit/styles.css'`.
export {};
