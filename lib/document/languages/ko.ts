import type { Lexicon } from '../lexicon/lexicon';

export default {
  script: /\p{sc=Hangul}/gu,
  words: {
    reason: '이유',

    yearMark: '년',
    monthMark: '월',
    dayMark: '일',
    quarterMark: '분기',
    dayAfterTomorrow: '모레',
    tomorrow: '내일',
    thisWeek: '이번 주',
    nextWeek: '다음 주, !다음 주(문|소|제|기|요)',
    thisMonth: '이번 달',
    nextMonth: '다음 달',
    later: '후, 뒤',
    days: '일',
    weeks: '주[일]',
    months: '개월',
    runningPeriod: '^이번',

    aheadOfDate: '마감(은|일|:), 기한, 만료, 일정, 스케줄, 목표',
    afterDate: '^[?][?] 까지, !^[?][?] 까지의, ^[?][?] (마감|만료), 예정, 할 것, 계획이',
    deadline: '마감, 기한',
    recurring: '매(년|해|달|주)',
    generalRemark: '(이|하|으|되)면',

    past: `완료, 끝(났|남|냈), 됨, !(예정|계획|확정|연기|변경)됨, 종료(됐|됨|되), 취소,
      (았|었|였|했|됐|렸|쳤|웠|켰|왔|갔|냈)(다|음|습|고|으|지|는|어)`,
    notPast: '완료 (예정|목표|해야|할)',
    arranged: '기로 (했|하였)',
    stampAfter: '기준, 현재, 부터, 까지의, 버전, 사용자, 지시, 결정, 확인, 수정',
    finishedSection: '완료, 이력',
    pastWork: '완료, 추가, 수정, 구현',

    openWork: '미완, 미구현, 미적용, 미착수, 미해결, 아직, 진행 중, 대기 중, 보류, 예정, 해야 (할|함)',
    openTitles: '남은, 다음 (단계|작업|할), 할 일, 후속, 과제',
    noWork: '(남은|후속|미해결|미완료|할 일|과제)…없음',
    finished: '완료[됨]',
    notQuite: '미',
    adviceTitles: '(말아야|안) 할 일',
    status: '현재, 현황, # 기준',
    statusLabels: '상태',
    superseded: '폐기, 대체됨',

    gone: `삭제, 제거, 폐기, 폐지, 없(앴|앤|어|다|음), 옮(겼|김|긴), 대체, 개명, 이름[?] [?][?](변경|바꿨|바꾸|바뀌),
      더 이상, 예전`,
    goneOfOthers: [/(?:삭제|제거|폐기)된 (?!파일|폴더|스크립트|함수|코드|모듈|것|상태|지|뒤|후|이)(?=[가-힣])/],
    goneBefore: '기존, 이전, <구',
    forbidsLast: '사용하지, 쓰지 (말|마|않), 사용 금지, 대신',
    notPresent: [
      '삭제, 제거, 없(다|음|으|습|는|어), 옮(겼|김), 이전, 예전, 더 이상, 생성, 만(들|든), 예정, 예시, 예를, 있으면, 금지',
      /예[:)]/,
    ],
    elsewhere: '서버, 원격, 컨테이너, 브랜치, 다른 (저장소|레포|프로젝트)',

    wanted: '작성, 항상, 반드시, 무조건, 사용, 쓴다, 쓸 것, 필수',
    negations: '지 (않|마|말)*, 금지*, 말고, 대신, 안 된다',
    denials: '없, 않, 아니, 아닌, 아님, <못, <안>, 안 (돼|됨|되|함), 불가, 제외',
    orderEndings: '다, 요, 것, 기',
    contrastAfter: '말고, 대신',
    warningTitles: '금지, 하지 말',
    filler: '항상, 반드시, 무조건, 절대[로], 사용, 쓴, 쓰, 쓸, 것, 필수, 패키지, 매니저, 들여쓰[기], 하',
    rivals: '탭/스페이스, 영어/한국어/일본어',
    on: '활성, 켜져, 켜진, 켜 (두|둔|뒀)',
    off: '비활성, 꺼져, 꺼진, 꺼 (두|둔|뒀)',
    denied: '지 않, 아니',
    unsure: '(하|되|이|으|려)면, 경우, 었, 였, 에서, 확인, 해야',

    price: '가격, 요금, 비용, 예산, 수수료, 단가, 구독, 할인, 광고, <(월|연) #',
    rate: '수수료, 할인, 세율, 금리',
    currencies: '원, !원(칙|인|본|격|소|문|래|자|리|하|형|시), 엔, !엔(드|진|트|티|지), 달러, 유로, 위안',
    magnitudes: '천, 백, 만, 억, 조',
    percent: '퍼센트',
    periods: '월',

    logTitles: '로그, !로그(인|아), 진행[ 상황| 현황], 일지, 이력, 세션, 작업 기록',
    logTitleEndings: '기록',
    beforeEntryNumber: '세션',
    afterEntryNumber: '일차, 회차',
    rulesTitles: '규칙, 원칙, 습관, 지침, 선호, 정책, 주의',
    standingOrder: '반드시, 항상, 절대, !절대 (경로|값|좌표), 금지, 지 (말 것|마라|마세요|말라)',
    commands: '(할|쓸|둘|볼|줄|킬|을|를|낼|길|릴) 것>, (하|쓰)세요>, (해|하)라>, 해야 (한다|함)>, 필수>, 않는다>',

    passwordLabels: '비밀 번호, 비번, 패스워드, 패스프레이즈, 암호',
    tokenLabels: ['토큰, 시크릿, 인증키, 비밀키', /키(?<=api키)| 키/],
    labelParticles: '은, 는, 이, 가, 를, 을',
    loginLabels: '계정, 로그인, 아이디',
    describesPassword: '^최소, ^최대',
    publicNames: '공개, 캐시',

    conflictCopy: '충돌',
    memoryFolder: '메모리',
  },
  // A verb's ending can add a last consonant to a syllable: 쓴다 and 씁니다 are both 쓰.
  stem: (word) =>
    word
      .replace(/^(?:[은는이가을를에로만도]|으로)$|(?<=.)(?:습니다|는다|으세요|세요)$/, '')
      .normalize('NFD')
      .replace(/(?:\u11AB\u1103\u1161|\u11B8\u1102\u1175\u1103\u1161)$/, '')
      .normalize('NFC')
      .replace(/(?<=.)(?:해라|하기|하고|에는|으로|[하할해다은는이가을를에로만도])$/, ''),
  wording: {
    linksOnly: '이 인덱스에는 한 줄짜리 링크만 둔다. 자세한 내용은 토픽 파일에 쓴다.',
    logsGo: (logFile) => `아래에 다른 지시가 있더라도 진행 상황과 로그는 여기가 아니라 ${logFile} 파일에 쓴다.`,
    logTitle: '작업 로그',
    logAbout: '진행 상황과 로그. 새 항목은 이 파일에 추가한다',
    notesTitle: '메모',
    notesAbout: '필요할 때 읽을 세부 내용',
    rulesAbout: '항상 지킬 규칙. 작업을 시작하기 전에 반드시 읽는다',
    longTitle: '긴 항목',
    longAbout: '인덱스에서 줄인 항목의 전문',
    subIndexTitle: '그 밖의 메모리',
    subIndexAbout: '이 인덱스의 나머지. 맞는 항목이 없으면 여기서 찾는다',
    typeTitles: { user: '사용자', feedback: '피드백', project: '프로젝트', reference: '참고', other: '기타' },
    correction: '정정',
    corrects: '정정 전의 내용:',
    secretAt: (place) => `<보관 위치: ${place}>`,
    secretRemoved: '<삭제됨: 사용자에게 문의>',
  },
} satisfies Lexicon;
