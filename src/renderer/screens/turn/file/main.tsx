import { showPage } from '../../../ui/show-page';
import '../../../ui/theme';
import type { TurnFile } from '../../../../shared/team/station/turn-file';
import { pageData } from '../../../ui/page-data';
import { fileStation } from '../file-station';
import { TurnPage } from '../turn-page';
import './plain-sheets.css';

showPage(<TurnPage station={fileStation(pageData<TurnFile>())} />);
