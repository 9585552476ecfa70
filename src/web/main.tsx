import './ui/tokens.css';
import './ui/base.css';
import './ui/kit.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { loadLibrary } from './storage/library.ts';
import { loadNotes } from './storage/notes.ts';

void Promise.all([loadLibrary(), loadNotes()]).then(() => createRoot(document.getElementById('app')!).render(<App />));
