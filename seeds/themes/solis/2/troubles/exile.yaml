troubles:
  exile:
    signs:
    - A folding throne stands <spot>, one leg propped on a constitution.
    - Pawn tickets are hidden <nook>, for an orb, a sceptre and some forks.
    - A tray of homeland earth lies <spot>, watered daily by some homesick courtier.
    - Banknotes with a face on them are stowed <nook>, cut up for spills.
    - An admiral sits <spot>, peeling turnips with his dress sword.
    - A clock kept <nook> tells the time in a capital since renamed.
    - Trunks are stacked <spot>, packed for a return expected any day.
    - Somebody has darned an ermine with rabbit, and put it away <nook>.
    - A bronze head lies <spot>, with the rope still round its neck.
    - The keys to a demolished palace are kept oiled <nook>.
    - A spy sits <spot>, so long on watch that he gets birthday presents.
    - Medals cut from jam lids wait <nook>, in lieu of wages.
    - One peacock trails about <spot>, down to its last feather.
    - A royal banner is pitched <spot>, and doubles as a washing line.
    - Letters home are bundled <nook>, all returned, marked NO SUCH COUNTRY.
    - The official taster lies <spot>, quite well, but wishing there were more.
    spread:
    - The fleeing court spent a night here, and lightened its luggage without telling <foe>.
    - For one week this place was an embassy, where anyone afraid of <foe> could deposit valuables and claim a biscuit.
    - Servants who followed the crown abroad used to sing the old songs here, and have carved their opinions of <want> on things.
    - Foreign spies rented this place for watching <want>, and were careless about what they bought on expenses and where they left it.
    - The crown jewels went in here on the way to <want>, and were noticeably fewer coming out.
    - This place looks a little like home, so the exiles have renamed every part of it, and buried things that <foe> would recognise.
    wandering:
    - A duchess sells matches, and corrects the way you refuse them.
    - An elderly assassin asks directions, having been on the way for years.
    - The last of the palace band marches past, looking for his drum.
    - A girl born in exile describes the homeland, mostly from a biscuit tin.
    plots:
    - titles: [The Country Follows, Her Mountains Are Coming, Wedded to the Land]
      avoid: [glacier, mountain-pass, skerries]
      opening: Queen Tamsyn was married to her country before it deposed her. She has come here, and the land is crawling after her, mountains first, over everything between.
      clock:
      - The air smells of foreign wildflowers and torn earth.
      - Everything groans. The grinding of whole valleys draws nearer.
      - The mountains arrive, and lie down where this place was.
      want:
        who: President Ilunga
        text: President Ilunga stands <spot>, muddy from chasing his republic. He offers a province to anyone who can make <foe> divorce it.
      foe:
        who: Queen Tamsyn
        text: Queen Tamsyn waits <spot>, and thorns spear whoever crosses her. She would dissolve the marriage if the land were suffering, or well provided for.
      levers:
      - text: A shepherd has left a lark’s nest <nook>, every egg crushed by the land’s crawling. Make <foe> hold it, and she will divorce.
        rumour: A man walked ahead of the mountains to <where>, carrying something in his hat.
      - text: The old archbishop sits <spot>, willing to marry the land to someone else. Volunteer before <foe>, promising never to leave it, and she yields.
        rumour: A clergyman at <where> is asking travellers whether they are single, and like hills.
      secrets:
      - text: A prospector camps <spot> with blasting powder. <want> has sold him every peak. The land is fleeing them, and <foe> is its only refuge.
        rumour: The president shook hands at <where> with some men who smelled of blasting powder.
      - text: A farmer rests <spot>, fresh from the homeland. No crop has grown there since <foe> left. Without her, it will stay barren for ever.
        rumour: Someone at <where> cried on seeing a turnip.
      wandering: A knee-high hillock, outrunning the rest, noses about for <foe>.
      beyond: The first fields to come after <foe> crawled past here, and what fell off them might make her let go.
    - titles: [The King Is Nearly Ten, No Birthday This Year, The Long Regency]
      opening: The Regent rules until the boy king turns ten. Since they fled here she has cancelled seventy birthdays, and he has not aged. Tonight she abolishes the date.
      clock:
      - A crier announces that tomorrow has been postponed.
      - Hair and fingernails stop growing. Loose teeth tighten.
      - The date is struck out. No local child ever grows up.
      want:
        who: King Boleslav
        text: King Boleslav sits <spot>, a child with an old man’s eyes. Get him a birthday despite <foe>, and he will knight you all.
      foe:
        who: the Regent
        text: The Regent amends the calendar <spot>. Her decrees turn objectors into toddlers. Her power ends if she acknowledges the king’s birthday, even accidentally.
      levers:
      - text: Ten candles are hidden <nook>, with <food> for a cake. Carry it in alight, and <foe> will snap, “No cake, birthday or not!”
        rumour: Every year the royal cook goes to <where> with matches, and comes back defeated.
      - text: A present lies <nook>, labelled long ago by <foe>, Happy Tenth Birthday. Ask her to decipher her own handwriting aloud, and it counts.
        rumour: There is a parcel at <where> that has been dusted for seventy years.
      secrets:
      - text: A grey executioner dozes <spot>. The revolution sentenced <want> to die on turning ten. <foe> is his mother, and has been saving his life.
        rumour: A man at <where> has asked the date every morning for seventy years.
      - text: The court physician waits <spot>. All seventy birthdays will arrive together, and kill <want>. He knows, and wants one afternoon of being tall.
        rumour: The boy has ordered long trousers and a walking stick, delivered to <where>.
      wandering: A toddler in a colonel’s uniform is sorry that he contradicted <foe>.
      beyond: Everything festive was banished here by <foe>, and some of it could surprise her into naming the day.
    - titles: [Long Live Somebody Else, The Unwilling Restoration, Happy at Last]
      avoid: [abbey]
      opening: A deposed emperor has lived here for years as <worker>, and is good at it. Now his most loyal marshal has come to restore him, by force.
      clock:
      - An anthem strikes up, and someone shouts, “Go away!”
      - Recruiting sergeants start seizing anyone who could carry a pike.
      - The emperor is carried off in state, and the war begins.
      want:
        who: Plain Zhao
        text: Plain Zhao, the former emperor, skulks <spot>. Whoever rids him of <foe> may have the imperial seal, which he uses for cracking nuts.
      foe:
        who: Marshal Ragnvi
        text: Marshal Ragnvi kneels <spot>, oiling a lockable throne. She wins every duel. She would settle for any legal heir, and obeys whoever is crowned.
      levers:
      - text: Stowed <nook> is the crown, in which Zhao keeps onions. Whoever wears it can give <foe> one order, and is emperor thereafter.
        rumour: The onions at <where> come out with a pattern of dragons pressed into them.
      - text: Sitting <spot> is <animal>, which <want> has legally adopted. Show <foe> the adoption papers, and she will enthrone it instead.
        rumour: A notary was called to <where>, and came away needing a drink.
      secrets:
      - text: A refugee kneels <spot> with a petition. The usurper is butchering thousands, and <want> has been using their pleas as kindling.
        rumour: Someone walked a thousand miles to <where>, and was told that he was out.
      - text: <foe> keeps three small portraits <nook>. She lost those sons for <want>, who cannot remember her name. Serving another would break her heart.
        rumour: The marshal sets out three small portraits at <where>, and reports to them.
      wandering: A pressed ploughboy, made Minister of Marine by <foe>, asks what marine means.
      beyond: On first arriving, <want> shed his old life here, including the means to pass it on to somebody else.
