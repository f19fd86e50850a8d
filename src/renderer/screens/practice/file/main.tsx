import { showPage } from '../../../ui/show-page';
import '../../../ui/theme';
import PracticeScreen from '../screen';

showPage(<PracticeScreen />);
