import '../../../ui/theme';
import { createRoot } from 'react-dom/client';
import { present } from '../../../../shared/base/core/result';
import { ignoreSecondPresses } from '../../../ui/second-press';
import PracticeScreen from '../screen';

ignoreSecondPresses();
createRoot(present(document.getElementById('root') ?? undefined, 'root element')).render(<PracticeScreen />);
