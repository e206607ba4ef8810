troubles:
  heist:
    signs:
    - A model of this place stands <spot>, made of cheese, with you marked.
    - Felt overshoes are stowed <nook>, four pairs and one for a dog.
    - A watchman sits <spot>, tied up, asking you to make it look worse.
    - Hidden <nook> is a cake of soap bearing the print of a key.
    - A lookout crouches <spot>. His only bird call is a peacock.
    - A timetable left <nook> allows two minutes for Unforeseen Horror.
    - Drugged sausages lie <spot>, beside a snoring fox.
    - Lockpicks wait <nook>, rolled in a cloth embroidered With Love From Mum.
    - A grappling hook has landed <spot>. Now and then its rope is tugged.
    - Three nuns’ habits are folded <nook>, smelling of pipe tobacco.
    - Chalked <spot> is thieves’ code for Go Back, in a shaking hand.
    - Paste diamonds are stashed <nook>. One of them is cutting the others.
    - A getaway donkey waits <spot>, hooves muffled, in no hurry.
    - Somebody has divided a sum by five <spot>, then by four, then three.
    - A dark lantern is hidden <nook>, warm, with a bloody thumbprint on the shutter.
    - The workmen’s tent <spot> contains no workmen and a great many crowbars.
    spread:
    - The thieves rehearsed here for a month, with a sack of turnips standing in for <want>, and never cleared away their equipment.
    - The gang agreed to meet here afterwards. Since the trouble with <foe> nobody has come, and their savings are lying about unwatched.
    - Loot from an earlier job was cached here, before <foe> came into the story, and the only map has been eaten.
    - A fence did business in this place, and shut up shop so quickly on hearing about <want> that some stock was overlooked.
    - The escape route runs through here, laid with supplies at every turn by somebody who did not trust <foe>.
    - One of the gang lost her nerve and hid here from <foe>, then slipped away without her share.
    wandering:
    - A contortionist, delivered in a hatbox to the wrong place, asks for help unfolding.
    - Two constables, disguised as a courting couple, are getting rather fond.
    - A masked woman hands you a sack, says “The kipper knows,” and runs.
    - Somebody’s trained monkey goes through your pockets, and leaves a coin out of pity.
    plots:
    - titles:
      - Putting It Back
      - The Reverse Burglary
      - Before It Is Missed
      opening: Thieves took a ruby from a consignment halted here. Then they learned that an old porter will hang for it, so now they must put it back.
      clock:
      - Keys jingle as the evening inventory begins.
      - A hangman tests his rope with a sandbag, twice.
      - The case is opened, and the old porter is hanged.
      want:
        who: Fingers Nakamura
        text: Fingers Nakamura sits <spot>, ankle broken, holding a ruby. She offers her tools and reputation for slipping it into the case carried by <foe>.
      foe:
        who: Custodian Voskuil
        text: Custodian Voskuil paces <spot>, the case chained to his wrist, shooting at loiterers. He sneezes with both eyes shut, and grovels before royalty.
      levers:
      - text: Pepper, bought for the first burglary, is hidden <nook>. It buys you six sneezes from <foe>, and picking his case takes five.
        rumour: Everyone who goes to <where> comes back with streaming eyes.
      - text: An actress rests <spot>, wearing <garb>. Posing as a queen, she could order <foe> to open the case while you slip the ruby in.
        rumour: A foreign princess at <where> is eating chips out of a newspaper.
      secrets:
      - text: The real ruby is hidden <nook>. <want> is holding a glass copy. If it fails inspection, you will hang beside the porter.
        rumour: The thief met a glassblower at <where>, after her change of heart.
      - text: A priestess kneels <spot>. The ruby was looted from her temple, which sold everything to hire the thieves. She begs you for it.
        rumour: A barefoot foreigner at <where> was promised something by this morning.
      wandering: An old porter, measured by <foe> this morning, hopes it is for a uniform.
      beyond: The gang planned two ways of getting round <foe>, and the one that they did not need is waiting here.
    - titles:
      - An Hour of Air
      - The Woman in the Strongbox
      - Tap Twice for Yes
      scale: place
      opening: Thieves hid a contortionist in a strongbox here, and it locked on her. Their chief will not open it until the buyer comes. The air will not last.
      clock:
      - A small, steady knocking carries through the whole place.
      - The knocking slows, and loses its rhythm.
      - The knocking stops. The shares are worked out again.
      want:
        who: Big Tiago
        text: Big Tiago, the gang’s muscle, bleeds <spot>, stabbed for arguing. He offers his share and his confession to whoever gets the key from <foe>.
      foe:
        who: the Marquise
        text: The Marquise sits on the strongbox <spot>, key round her neck, throwing knives beautifully. She would move for a richer prize, or the law.
      levers:
      - text: A forged manifest is hidden <nook>, placing the crown jewels nearby. <foe> would trade her key for it without a second thought.
        rumour: The gang’s forger left his masterpiece at <where>, and walked out in disgust.
      - text: Six police whistles and a rattle are stowed <nook>. Sounded from several sides, they would make <foe> drop everything, key included, and run.
        rumour: Whatever the thieves took off the constables was dumped at <where>.
      secrets:
      - text: A locksmith with a hook sits <spot>. He warns that the strongbox bites off the hand that turns its key, as <foe> well knows.
        rumour: A locksmith with a hook was asked for advice at <where>, and gave it.
      - text: A magistrate picnics <spot>, unwisely summoned by <want>. He will hang whoever is found in that box, and anyone seen helping her out.
        rumour: Someone at <where> has brought a black cap and a packed lunch.
      wandering: A thin man, hired by <foe> as the spare, asks where his wife is.
      beyond: The gang lodged here before the job, and one who hated <foe> put something by for the day she went too far.
    - titles:
      - You Are the Distraction
      - Step Six
      - All According to Plan
      opening: A master thief is stealing royal emeralds hidden here, and her plan depends on some strangers blundering in and being blamed. You have arrived exactly on time.
      clock:
      - Someone unseen says “Good, they’re here,” and a watch clicks.
      - Police whistles shrill, and posters of your faces appear.
      - Her plan is complete. You are wanted in six countries.
      want:
        who: Inspector Dufresne
        text: Inspector Dufresne waits <spot>, disguised as <worker>, with warrants in your names. He will tear them up in exchange for <foe>.
      foe:
        who: Clockwise Kate
        text: Clockwise Kate kneels <spot>, bagging the emeralds. She has foreseen most sensible moves, and set snares. Chance or bad timing would beat her.
      levers:
      - text: A gambler’s die lies <nook>, with six foolish orders on its faces. Obey it faithfully, and <foe> cannot predict a thing you do.
        rumour: A man at <where> let a die run his life, and is now a bishop.
      - text: The clock that sets the gang’s watches is hidden <nook>. Advance it five minutes, and <foe> will step punctually into her own snare.
        rumour: Shifty people keep visiting a ticking noise at <where>, and adjusting their watches.
      secrets:
      - text: A smug accomplice lounges <spot>. <foe> has a second plan, for robbing the prison from inside. Catching her makes you her gang.
        rumour: Someone at <where> has been expecting you, and knows how you take your tea.
      - text: Love letters to <foe> are hidden <nook>, unsent by <want>. He always lets her escape, and always needs somebody else to convict.
        rumour: The inspector writes long reports at <where>, on scented paper.
      wandering: An accomplice of <foe> says your next sentence along with you, and ticks it.
      beyond: For all her care, <foe> has left one loose end in this place, and it could upset the entire plan.
