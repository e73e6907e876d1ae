import{$a as Ge,E as ve,G as N,I as y,K as S,L as R,Lb as Pe,Mb as Ne,Nb as Re,O as ge,Ob as qe,P as be,Pb as Be,X as ke,Y as ye,_ as F,_a as Je,_b as Ae,d as i,dc as U,e as G,f as w,fa as we,fc as re,g as T,i as me,ia as xe,ja as oe,ka as Oe,m as de,oa as Se,pa as De,pb as Te,q as P,qa as Ie,r as O,ra as M,ta as Ee,u as s,v as fe,w as j,wa as D,x as $e,y as ze,ya as se,z as he,za as Ce}from"./page.js?{edition}";var Ke={rules:2,board:"chukchi"},Y={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function X(e,r){let{floes:n,items:t={},ours:o,theirs:a=["J2","J6","J7"],rucksack:m={rope:1,fish:1}}=e,f={turn:0,floes:Object.fromEntries(Object.entries(n).map(([u,[p,d]])=>[u,{id:p,turned:d}])),items:t,explorers:[o,a],rucksacks:[{rope:0,fish:0,...m},{rope:1,fish:1}],discards:[]};return{players:[s("name.default"),s("tutorial.rival")],position:f,steps:r,...Ke}}function K(e,r){let n=Object.entries(r!=null?r:{}),t=e.filter(o=>n.every(([a,m])=>o[a]===m));return r?t.map(o=>({...o,exposed:void 0})):[]}function Q(e,r,n=[]){let[t,o]=w(null),[a,m]=w(!1);async function f(u){if(a)return;m(!0);let p=await e.query({type:"rehearse",scene:X(r,u)});p.type==="rehearsal"&&o(ye(p)),m(!1)}return T(()=>{f(n)},[]),{table:t,pending:a,rehearse:f}}var{drift:Qe,rope:Ve,swim:We,toll:Ze,bear:et,camp:tt}=Y,ot={goal:{lesson:tt,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:Qe,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:Ve,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:We,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:Ze,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:et,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},even:null,table:null,islands:{lesson:We,about:"E5"}},st="†",V={x:0,y:0,width:440,height:360},rt=270,nt={"--shape":V.width/V.height,"--legible":Ge(V,rt)};function it({client:e}){S(s("rules.title"));let r=i`<span class="ours-mark">${s("rules.ours")}</span>`,n=t=>i`<p>${t.split(st).map((o,a)=>[a>0&&r,o])}</p>`;return i`
    <main class="rules">
      <${D}><h1>${s("rules.title")}</h1><//>
      <div class="quiet">${n(s("rules.about"))}</div>
      ${Object.entries(ot).map(([t,o])=>i`
          <section class=${G({card:!0,illustrated:o})}>
            <div class="stack">
              <h2>${s(`rules.${t}`)}</h2>
              ${fe(`rules.${t}.text`).map(n)}
            </div>
            ${o&&i`<figure>
                <${at} client=${e} ...${o} />
                <figcaption>${s(`rules.${t}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${y}>${s("lobby.tutorial")}</a>
    </main>
  `}function at({client:e,lesson:r,steps:n,about:t,show:o}){let{table:a}=Q(e,r,n),m={class:"board",style:nt};if(!(a!=null&&a.view.game))return i`<div ...${m} />`;let{board:f,view:u}=a,[p,d]=[u.game,K(F(a),o)],$=Ae(be(f),V,ge(f,t)),z={origin:o==null?void 0:o.at,target:o==null?void 0:o.to,turned:0};return i`
    <div ...${m}>
      <${Je} ...${{board:f,game:p,sight:$}} colours=${u.colours} latest=${[]}
        ><${Pe} ...${{board:f,game:p,choices:d,selection:z}}
      /><//>
    </div>
  `}var q=Object.entries(Y),Le=e=>`?tutorial=${e+1}`;function lt({client:e,lesson:r}){S(s("tutorial.title"));let n=Number(r)-1 in q?Number(r)-1:0;return i`<div class="tutorial"><${pt} key=${n} ...${{client:e,number:n}} /></div>`}function pt({client:e,number:r}){let[n,t]=q[r],{table:o,pending:a,rehearse:m}=Q(e,t),f=(c,g,k)=>i`<${Oe}
      glyph=${c}
      label=${s(g)}
      disabled=${!(k in q)}
      onClick=${()=>N(Le(k))}
    />`,u=()=>i`<${D}
      tools=${[f("first","tutorial.back",r-1),f("last","tutorial.skip",r+1)]}
      ><h1>${s("tutorial.title")}</h1>
      <span class="quiet">${r+1} / ${q.length}</span><//
    >`;if(!(o!=null&&o.view.game))return i`<main class="anteroom">${u()}</main>`;let p=o.steps.map(({step:c})=>c),d=o.steps.filter(({seat:c})=>c!==void 0).length,$=t.goals[d],z={pending:a,guided:!0,play:c=>m([...p,c]),undo:$&&o.view.may_undo===0?()=>m(p.slice(0,-1)):void 0,async explain(c,g){let k=await e.query({type:"explain",scene:X(t,p),at:c,to:g});return k.type==="refused"?k:s("tutorial.later")}},h=({origin:c})=>!c&&i`<${Ne} board=${o.board} hex=${$==null?void 0:$.at}>${Re("beckon")}<//>`,l=r+1<q.length?i`<button class="primary" onClick=${()=>N(Le(r+1))}>
          ${s("tutorial.next")}
        </button>`:i`<a class="button primary" href="./" onClick=${y}>${s("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${y}>${s("lobby.rules")}</a>`;return i`
    <${U}
      ...${{player:z,top:u,marks:h}}
      table=${{...o,view:{...o.view,online:[0,1]}}}
      game=${o.view.game}
      latest=${o.latest}
      choices=${K(F(o),$)}
      now=${Date.now}
      words=${[s(`lesson.${n}`),s(`lesson.${n}.${$?d+1:"done"}`)]}
      row=${!$&&l}
      underWay
    />
  `}var _e=({today:e,number:r})=>s(e?"puzzle.today":r?"puzzle.number":"puzzle.missed",{number:r}),B=({grade:e})=>j("puzzle.grade",`${e}`),Z=({goal:e})=>j("puzzle.goal",e);function He({idea:e,helped:r,daily:n,streak:t}){let o=r?s("puzzle.helped"):n&&t?A(t):"";return`${s(`puzzle.idea.${e}`)} ${o}`.trim()}var A=e=>e!=null&&e.best?s("puzzle.streak",{count:e.days,best:e.best}):s("puzzle.streak.none"),ne=(e,r,n)=>r.filter(t=>t.seat===n).map(t=>Ce(e,t)).join(s("list.clause"));function je(e,r,{kind:n,line:t,seat:o,lacking:a={}}){var u,p;if(j("puzzle.refuted",n)===n)return"";let[{to:m="",cost:f={}}={}]=(u=t==null?void 0:t.steps)!=null?u:[];return s(`puzzle.refuted.${n}`,{name:ze(r[o!=null?o:0]),steps:ne(e,(p=t==null?void 0:t.steps)!=null?p:[],o),to:m,cost:se(f),lacking:se(a)})}function ut({client:e}){var h;M(e);let r=we(e,{type:"list_puzzles",token:(h=e.identity.me)==null?void 0:h.token}),[n,t]=w(Number(P("grade","sessionStorage"))||1);if((r==null?void 0:r.type)!=="puzzles")return i`<${re} title=${s("puzzle.title")} />`;let{problems:o,streak:a}=r,m=o.find(l=>l.today),f=[...new Map(o.map(l=>[l.grade,B(l)]))],u=o.filter(l=>l.grade===n),p=u.filter(({solved:l})=>l).length,d=l=>(O("grade",`${l}`,"sessionStorage"),t(l));function $({puzzle:l,number:c,solved:g}){let k=he([s("puzzle.number",{number:c}),...g?[s("puzzle.done")]:[]]);return i`<li key=${l}>
      <a
        class=${G({button:!0,solved:g})}
        href=${R(l)}
        onClick=${y}
        aria-label=${k}
        >${c}${g&&i`<${oe} name="done" />`}</a
      >
    </li>`}let z=l=>i`<h3>${Z(l)}</h3>
      <ul class="tiles">
        ${u.filter(({goal:c})=>c===l.goal).map($)}
      </ul>`;return i`
    <${re} title=${s("puzzle.title")}>
      <section class="card">
        <p>${s("puzzle.about")}</p>
        <a
          class=${G({button:!0,primary:!(a!=null&&a.today)})}
          href=${R()}
          onClick=${y}
          >${(a==null?void 0:a.today)&&i`<${oe} name="done" />`}${s("puzzle.today")}${m&&` · ${B(m)}`}</a
        >
        <p class="quiet">${A(a)}</p>
      </section>
      <section class="card">
        <${Se} legend=${s("puzzle.grades")} options=${f} value=${n} onPick=${d} />
        ${a&&i`<p class="quiet">${s("puzzle.count",{count:p,total:u.length})}</p>`}
        ${[...new Map(u.map(l=>[l.goal,l])).values()].map(z)}
      </section>
    <//>
  `}var ct=25*36e5,W=()=>JSON.parse(P("puzzle.solved")||"null"),ie=e=>Date.now()-Number(P(`puzzle.shown.${e}`))<ct;function Fe({problem:{puzzle:e},status:r,steps:n,daily:t,helped:o},a){var u,p;let m=o&&((u=W())==null?void 0:u.puzzle)!==e;a&&m&&!ie(e)&&O(`puzzle.shown.${e}`,`${Date.now()}`);let f={puzzle:e,steps:n.map(({step:d})=>d)};a&&t&&!o&&r==="solved"?O("puzzle.solved",JSON.stringify(f)):((p=W())==null?void 0:p.puzzle)===e&&!(a&&t)&&O("puzzle.solved","")}function Me(e,r){var l,c,g,k,x;let[n,t]=w(null),[o,a]=w(null),[m,f]=w(!1),u={puzzle:r||void 0,steps:[]},p=me({tried:(g=(c=(l=history.state)==null?void 0:l.tried)!=null?c:r?null:W())!=null?g:u,asked:0}).current,d=(k=e.identity.me)==null?void 0:k.token;async function $(v){var H;let I=++p.asked;f(!0),p.tried=v;let b=await e.query({type:"try_puzzle",...v,token:d});if(I!==p.asked)return;if(f(!1),b.type==="refused"&&v.steps.length>0)return $({...v,steps:[]});if(b.type!=="attempt")return a(b.type==="refused"?b:null);let{problem:E,daily:C}=b,L=!r&&!C&&((H=W())==null?void 0:H.puzzle)===E.puzzle;if(!v.reveal&&ie(E.puzzle))return $({...v,reveal:!0});if(Fe(b,!d),L)return $(u);let _=b.steps.map(({step:ee})=>ee);p.tried={...v,puzzle:E.puzzle,steps:_},history.replaceState({tried:b.status==="solved"||!_.length?null:p.tried},""),t({attempt:b,revision:I})}T(()=>{$(p.tried)},[d]),T(()=>()=>{p.asked++},[]);let z=v=>{m||$({...p.tried,...v})},h=(x=n==null?void 0:n.attempt.steps.map(({seat:v})=>v).lastIndexOf(n.attempt.seat))!=null?x:-1;return{...n,refused:o,pending:m,play:v=>z({steps:[...p.tried.steps,v]}),undo:h<0?void 0:()=>z({steps:p.tried.steps.slice(0,h)}),again:()=>z({steps:[]}),reveal:()=>z({steps:[],reveal:!0})}}function mt({client:e,puzzle:r}){var ae,le,pe,ue;M(e);let n=Me(e,r),{attempt:t,revision:o=0,refused:a,pending:m,play:f,undo:u}=n,p=t?_e(t.problem):s("puzzle.title");S(p);let d=J=>i`<${D} rules=${t==null?void 0:t.view.options.rules} tools=${J}
      ><h1>${p}</h1>
      ${t&&i`<span class="quiet">${t.problem.solved?s("puzzle.done"):B(t.problem)}</span>`}<//
    >`;if(!(t!=null&&t.view.game)||a)return i`<main class="anteroom">
      ${d()}
      <section class="card">
        <p>${a?$e(a):s("link.connecting")}</p>
        ${a&&Ue()}
      </section>
    </main>`;let{board:$,problem:z,status:h,refutation:l,solution:c,steps:g,seat:k}=t,x=ft(t,o,(ae=e.identity.me)==null?void 0:ae.name),v=t.view.game,I=(le=l==null?void 0:l.game)!=null?le:h==="solved"?{...v,decision:void 0}:v,b=g.length,E=c==null?void 0:c.steps.slice(0,b).every(({step:J},te)=>J===g[te].step),C=h==="unfinished"&&E&&(c==null?void 0:c.steps.slice(b))||[],L=(ue=(pe=l==null?void 0:l.line)==null?void 0:pe.choices)!=null?ue:C.length?c==null?void 0:c.choices.slice(b):void 0,_={pending:m,play:f,undo:h==="unfinished"?u:void 0,async explain(J,te){let Ye={puzzle:z.puzzle,steps:g.map(({step:Xe})=>Xe),at:J,to:te},ce=await e.query({type:"explain_puzzle",...Ye});return ce.type==="refused"?ce:""}},H=()=>h==="solved"?i`<${Be} ...${{board:$,steps:g}} colours=${x.view.colours} />`:L&&i`<${qe} ...${{board:$,game:I,line:L}} look=${l?"refuted":"advised"} />`,ee=l?[s("puzzle.failed"),je($,x.view.seats,l)]:h==="solved"&&[s("puzzle.solved"),He(t)];return i`
    <div class="puzzle ${h}">
      <${U}
        ...${{table:x,game:I,player:_,top:d}}
        latest=${l?[]:x.latest}
        choices=${t.choices}
        now=${Date.now}
        headline=${Z(z)}
        words=${ee||void 0}
        marks=${H}
        extras=${[C.length>0&&i`<p class="advice" role="status">
              ${s("puzzle.solution",{steps:ne($,C,k)})}
            </p>`,i`<${dt} ...${{client:e,attempt:t,solving:n}} />`]}
      />
    </div>
  `}function dt({client:e,attempt:r,solving:n}){let{problem:t,status:o,solution:a,following:m,steps:f,daily:u,helped:p,streak:d}=r,$=!a&&i`<${xe}
      label=${s("puzzle.reveal")}
      question=${s(u&&!(d!=null&&d.today)?"puzzle.reveal.day":"puzzle.reveal.sure")}
      onConfirm=${n.reveal}
    />`,z=t.table?i`<a class="button" href=${ve(t.table)} onClick=${y}
        >${s("puzzle.game")}</a
      >`:Ue();if(o==="unfinished")return i`<div class="actions aside">${$}${z}</div>
      ${f.length===0&&!a&&i`<p class="quiet aside">${u&&(d!=null&&d.best)?A(d):s("puzzle.about")}</p>`}
      ${p&&i`<p class="quiet aside">${s("puzzle.helped")}</p>`}
      ${u&&!e.identity.me&&i`<${Te} client=${e} />`}`;if(o!=="solved")return i`<div class="actions">
      <button class="primary" onClick=${n.again}>${s("puzzle.again")}</button>${$}
    </div>`;let h=u&&!p&&!e.identity.me;return i`
    <div class="actions">
      <button class="primary" onClick=${()=>N(R(m))}>
        ${s("puzzle.next")}
      </button>
      ${z}
    </div>
    ${h&&i`<${Ee} label=${s("puzzle.streak.name")} name=${de()} action=${s("common.save")} onName=${l=>Ie(e,l)} />`}
  `}var Ue=()=>i`<a class="button" href="?puzzles" onClick=${y}>${s("puzzle.all")}</a>`;function ft({board:e,view:r,steps:n,seat:t,problem:o},a,m=""){let f=r.seats.map((d,$)=>o.table?d:{...d,name:$===t?De(m):s("tutorial.rival")}),u={seats:[t],owner:!1};return{...ke({type:"snapshot",seq:0,board:e,view:{...r,seats:f,revision:a}},null),role:u,steps:n,latest:n.slice(-1)}}export{ut as PuzzleList,mt as PuzzleScreen,it as Rules,lt as Tutorial};
