import{$ as De,A as S,B as N,C as ge,D as be,F as j,K as ve,N as ke,O as se,P as ye,T as we,U as xe,V as Oe,W as Se,Wa as Ge,Xa as Pe,Ya as Te,Z as D,Za as Re,_a as Ne,a,aa as Ee,b as G,ba as re,c as w,ca as Ie,d as P,f as me,h as oe,hb as qe,ib as F,kb as ne,l as T,m as O,n as s,o as de,p as H,q as fe,r as $e,s as ze,ua as Je,v as he,va as Ce,x as R,z as y}from"./page.js?{edition}";var Ue={rules:2,board:"chukchi"},M={drift:{floes:{I7:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["J3","J4","J8"],goals:[{kind:"drift",at:"I7"},{kind:"move",at:"J4",to:"I5"},{kind:"end"}]},rope:{floes:{I5:[1,0],H4:[2,2],G4:[3,2]},items:{G4:{rope:1}},ours:["I5","J3","J8"],rucksack:{rope:1},goals:[{kind:"rotate",at:"G4"},{kind:"move",at:"I5",to:"G4"},{kind:"take"}]},swim:{floes:{I5:[1,0],H4:[2,2],G4:[3,1],D4:[4,0]},items:{E5:{fish:1},I5:{rope:1},D4:{bear:1}},ours:["G4","J3","J8"],goals:[{kind:"move",at:"G4",to:"E5"},{kind:"take"},{kind:"draw"},{kind:"place"}]},toll:{floes:{D4:[1,0],C4:[4,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"C4"}]},bear:{floes:{D4:[4,0],F3:[11,0],D7:[5,2],G4:[3,1]},items:{D4:{bear:1}},ours:["E5","J3","J8"],theirs:["D7","J2","J7"],goals:[{kind:"move",at:"E5",to:"D4"},{kind:"divert"}]},camp:{floes:{B2:[1,0],C6:[8,1],D7:[5,2]},ours:["A3","A7","B2"],theirs:["A8","C6","D7"],goals:[{kind:"drift",at:"B2"},{kind:"move",at:"B4",to:"A4"}]}};function U(o,r){let{floes:i,items:e={},ours:t,theirs:n=["J2","J6","J7"],rucksack:c={rope:1,fish:1}}=o,m={turn:0,floes:Object.fromEntries(Object.entries(i).map(([d,[p,$]])=>[d,{id:p,turned:$}])),items:e,explorers:[t,n],rucksacks:[{rope:0,fish:0,...c},{rope:1,fish:1}],discards:[]};return{players:[s("name.default"),s("tutorial.rival")],position:m,steps:r,...Ue}}function Y(o,r){let i=Object.entries(r!=null?r:{}),e=o.filter(t=>i.every(([n,c])=>t[n]===c));return r?e.map(t=>({...t,exposed:void 0})):[]}function X(o,r,i=[]){let[e,t]=w(null),[n,c]=w(!1);async function m(d){if(n)return;c(!0);let p=await o.query({type:"rehearse",scene:U(r,d)});p.type==="rehearsal"&&t(be(p)),c(!1)}return P(()=>{m(i)},[]),{table:e,pending:n,rehearse:m}}var{drift:Ye,rope:Xe,swim:Ae,toll:Ke,bear:Qe,camp:Ve}=M,Ze={goal:{lesson:Ve,steps:["drift B2 S"],about:"B4",show:{kind:"move",at:"B4",to:"A4"}},setup:null,turn:null,floes:{lesson:Ye,about:"I6",show:{kind:"drift",at:"I7"}},explorers:{lesson:Xe,steps:["rotate G4 cw"],about:"H4",show:{kind:"move",at:"I5",to:"G4"}},swimming:{lesson:Ae,about:"F4",show:{kind:"move",at:"G4",to:"E5"}},toll:{lesson:Ke,about:"D4",show:{kind:"move",at:"E5",to:"C4"}},bears:{lesson:Qe,steps:["move E5 D4"],about:"D4",show:{kind:"divert",at:"D4"}},table:null,islands:{lesson:Ae,about:"E5"}},et="†",K={x:0,y:0,width:440,height:360},tt=270,ot={"--shape":K.width/K.height,"--legible":Ce(K,tt)};function st({client:o}){S(s("rules.title"));let r=a`<span class="ours-mark">${s("rules.ours")}</span>`,i=e=>a`<p>${e.split(et).map((t,n)=>[n>0&&r,t])}</p>`;return a`
    <main class="rules">
      <${D}><h1>${s("rules.title")}</h1><//>
      <div class="quiet">${i(s("rules.about"))}</div>
      ${Object.entries(Ze).map(([e,t])=>a`
          <section class=${G({card:!0,illustrated:t})}>
            <div class="stack">
              <h2>${s(`rules.${e}`)}</h2>
              ${de(`rules.${e}.text`).map(i)}
            </div>
            ${t&&a`<figure>
                <${rt} client=${o} ...${t} />
                <figcaption>${s(`rules.${e}.figure`)}</figcaption>
              </figure>`}
          </section>
        `)}
      <a class="button primary" href="?tutorial" onClick=${y}>${s("lobby.tutorial")}</a>
    </main>
  `}function rt({client:o,lesson:r,steps:i,about:e,show:t}){let{table:n}=X(o,r,i),c={class:"board",style:ot};if(!(n!=null&&n.view.game))return a`<div ...${c} />`;let{board:m,view:d}=n,[p,$]=[d.game,Y(j(n),t)],f=qe(Ee(m),K,De(m,e)),z={origin:t==null?void 0:t.at,target:t==null?void 0:t.to,turned:0};return a`
    <div ...${c}>
      <${Je} ...${{board:m,game:p,sight:f}} colours=${d.colours} latest=${[]}
        ><${Ge} ...${{board:m,game:p,choices:$,selection:z}}
      /><//>
    </div>
  `}var q=Object.entries(M),Be=o=>`?tutorial=${o+1}`;function nt({client:o,lesson:r}){S(s("tutorial.title"));let i=Number(r)-1 in q?Number(r)-1:0;return a`<div class="tutorial"><${it} key=${i} ...${{client:o,number:i}} /></div>`}function it({client:o,number:r}){let[i,e]=q[r],{table:t,pending:n,rehearse:c}=X(o,e),m=(u,g,k)=>a`<${ye}
      glyph=${u}
      label=${s(g)}
      disabled=${!(k in q)}
      onClick=${()=>R(Be(k))}
    />`,d=()=>a`<${D}
      tools=${[m("first","tutorial.back",r-1),m("last","tutorial.skip",r+1)]}
      ><h1>${s("tutorial.title")}</h1>
      <span class="quiet">${r+1} / ${q.length}</span><//
    >`;if(!(t!=null&&t.view.game))return a`<main class="anteroom">${d()}</main>`;let p=t.steps.map(({step:u})=>u),$=t.steps.filter(({seat:u})=>u!==void 0).length,f=e.goals[$],z={pending:n,guided:!0,play:u=>c([...p,u]),undo:f&&t.view.may_undo===0?()=>c(p.slice(0,-1)):void 0,async explain(u,g){let k=await o.query({type:"explain",scene:U(e,p),at:u,to:g});return k.type==="refused"?k:s("tutorial.later")}},h=({origin:u})=>!u&&a`<${Pe} board=${t.board} hex=${f==null?void 0:f.at}>${Te("beckon")}<//>`,l=r+1<q.length?a`<button class="primary" onClick=${()=>R(Be(r+1))}>
          ${s("tutorial.next")}
        </button>`:a`<a class="button primary" href="./" onClick=${y}>${s("tutorial.play")}</a
          ><a class="button" href="?rules" onClick=${y}>${s("lobby.rules")}</a>`;return a`
    <${F}
      ...${{player:z,top:d,marks:h}}
      table=${{...t,view:{...t.view,online:[0,1]}}}
      game=${t.view.game}
      latest=${t.latest}
      choices=${Y(j(t),f)}
      now=${Date.now}
      words=${[s(`lesson.${i}`),s(`lesson.${i}.${f?$+1:"done"}`)]}
      row=${!f&&l}
      underWay
    />
  `}var Le=({today:o,number:r})=>s(o?"puzzle.today":r?"puzzle.number":"puzzle.missed",{number:r}),A=({grade:o})=>H("puzzle.grade",`${o}`),Q=({goal:o})=>H("puzzle.goal",o),B=o=>o!=null&&o.best?s("puzzle.streak",{count:o.days,best:o.best}):s("puzzle.streak.none"),ie=(o,r,i)=>r.filter(e=>e.seat===i).map(e=>Ie(o,e)).join(s("list.clause"));function We(o,r,{kind:i,line:e,seat:t,lacking:n={}}){var d,p;if(H("puzzle.refuted",i)===i)return"";let[{to:c="",cost:m={}}={}]=(d=e==null?void 0:e.steps)!=null?d:[];return s(`puzzle.refuted.${i}`,{name:$e(r[t!=null?t:0]),steps:ie(o,(p=e==null?void 0:e.steps)!=null?p:[],t),to:c,cost:re(m),lacking:re(n)})}function at({client:o}){var h;let r=ve(o,{type:"list_puzzles",token:(h=o.identity.me)==null?void 0:h.token}),[i,e]=w(Number(T("grade","sessionStorage"))||1);if((r==null?void 0:r.type)!=="puzzles")return a`<${ne} title=${s("puzzle.title")} />`;let{problems:t,streak:n}=r,c=t.find(l=>l.today),m=[...new Map(t.map(l=>[l.grade,A(l)]))],d=t.filter(l=>l.grade===i),p=d.filter(({solved:l})=>l).length,$=l=>(O("grade",`${l}`,"sessionStorage"),e(l));function f({puzzle:l,number:u,solved:g}){let k=ze([s("puzzle.number",{number:u}),...g?[s("puzzle.done")]:[]]);return a`<li key=${l}>
      <a
        class=${G({button:!0,solved:g})}
        href=${N(l)}
        onClick=${y}
        aria-label=${k}
        >${u}${g&&a`<${se} name="done" />`}</a
      >
    </li>`}let z=l=>a`<h3>${Q(l)}</h3>
      <ul class="tiles">
        ${d.filter(({goal:u})=>u===l.goal).map(f)}
      </ul>`;return a`
    <${ne} title=${s("puzzle.title")}>
      <section class="card">
        <p>${s("puzzle.about")}</p>
        <a
          class=${G({button:!0,primary:!(n!=null&&n.today)})}
          href=${N()}
          onClick=${y}
          >${(n==null?void 0:n.today)&&a`<${se} name="done" />`}${s("puzzle.today")}${c&&` · ${A(c)}`}</a
        >
        <p class="quiet">${B(n)}</p>
      </section>
      <section class="card">
        <${we} legend=${s("puzzle.grades")} options=${m} value=${i} onPick=${$} />
        ${n&&a`<p class="quiet">${s("puzzle.count",{count:p,total:d.length})}</p>`}
        ${[...new Map(d.map(l=>[l.goal,l])).values()].map(z)}
      </section>
    <//>
  `}var lt=25*36e5,V=()=>JSON.parse(T("puzzle.solved")||"null"),ae=o=>Date.now()-Number(T(`puzzle.shown.${o}`))<lt;function _e({problem:{puzzle:o},status:r,steps:i,daily:e,helped:t},n){var m;n&&t&&!ae(o)&&O(`puzzle.shown.${o}`,`${Date.now()}`);let c={puzzle:o,steps:i.map(({step:d})=>d)};n&&e&&!t&&r==="solved"?O("puzzle.solved",JSON.stringify(c)):((m=V())==null?void 0:m.puzzle)===o&&!(n&&e)&&O("puzzle.solved","")}function He(o,r){var l,u,g,k,x;let[i,e]=w(null),[t,n]=w(null),[c,m]=w(!1),d={puzzle:r||void 0,steps:[]},p=me({tried:(g=(u=(l=history.state)==null?void 0:l.tried)!=null?u:r?null:V())!=null?g:d,asked:0}).current,$=(k=o.identity.me)==null?void 0:k.token;async function f(b){var _;let E=++p.asked;m(!0),p.tried=b;let v=await o.query({type:"try_puzzle",...b,token:$});if(E!==p.asked)return;if(m(!1),v.type==="refused"&&b.steps.length>0)return f({...b,steps:[]});if(v.type!=="attempt")return n(v.type==="refused"?v:null);let{problem:I,helped:J,daily:L}=v,Z=!r&&!L&&((_=V())==null?void 0:_.puzzle)===I.puzzle;if(!J&&ae(I.puzzle))return f({...b,reveal:!0});if(_e(v,!$),Z)return f(d);let W=v.steps.map(({step:ee})=>ee);p.tried={...b,puzzle:I.puzzle,steps:W},history.replaceState({tried:v.status==="solved"||!W.length?null:p.tried},""),e({attempt:v,revision:E})}P(()=>{f(p.tried)},[$]),P(()=>()=>{p.asked++},[]);let z=b=>{c||f({...p.tried,...b})},h=(x=i==null?void 0:i.attempt.steps.map(({seat:b})=>b).lastIndexOf(i.attempt.seat))!=null?x:-1;return{...i,refused:t,pending:c,play:b=>z({steps:[...p.tried.steps,b]}),undo:h<0?void 0:()=>z({steps:p.tried.steps.slice(0,h)}),again:()=>z({steps:[]}),reveal:()=>z({steps:[],reveal:!0})}}function pt({client:o,puzzle:r}){var le,pe,ue;let i=He(o,r),{attempt:e,revision:t=0,refused:n,pending:c,play:m,undo:d}=i,p=e?Le(e.problem):s("puzzle.title");S(p);let $=C=>a`<${D} rules=${e==null?void 0:e.view.options.rules} tools=${C}
      ><h1>${p}</h1>
      ${e&&a`<span class="quiet">${e.problem.solved?s("puzzle.done"):A(e.problem)}</span>`}<//
    >`;if(!(e!=null&&e.view.game)||n)return a`<main class="anteroom">
      ${$()}
      <section class="card">
        <p>${n?fe(n):s("link.connecting")}</p>
        ${n&&je()}
      </section>
    </main>`;let{board:f,problem:z,status:h,refutation:l,solution:u,steps:g,seat:k}=e,x=ct(e,t),b=e.view.game,E=(le=l==null?void 0:l.game)!=null?le:h==="solved"?{...b,decision:void 0}:b,v=g.length,I=u==null?void 0:u.steps.slice(0,v).every(({step:C},te)=>C===g[te].step),J=h==="unfinished"&&I&&(u==null?void 0:u.steps.slice(v))||[],L=(ue=(pe=l==null?void 0:l.line)==null?void 0:pe.choices)!=null?ue:J.length?u==null?void 0:u.choices.slice(v):void 0,Z={pending:c,play:m,undo:h==="unfinished"?d:void 0,async explain(C,te){let Fe={puzzle:z.puzzle,steps:g.map(({step:Me})=>Me),at:C,to:te},ce=await o.query({type:"explain_puzzle",...Fe});return ce.type==="refused"?ce:""}},W=()=>h==="solved"?a`<${Ne} ...${{board:f,steps:g}} colours=${x.view.colours} />`:L&&a`<${Re} ...${{board:f,game:E,line:L}} look=${l?"refuted":"advised"} />`,_=e.daily&&e.streak?B(e.streak):"",ee=l?[s("puzzle.failed"),We(f,x.view.seats,l)]:h==="solved"&&[s("puzzle.solved"),e.helped?s("puzzle.helped"):_];return a`
    <div class="puzzle ${h}">
      <${F}
        ...${{table:x,game:E,player:Z,top:$}}
        latest=${l?[]:x.latest}
        choices=${e.choices}
        now=${Date.now}
        headline=${Q(z)}
        words=${ee||void 0}
        marks=${W}
        extras=${[J.length>0&&a`<p class="advice" role="status">
              ${s("puzzle.solution",{steps:ie(f,J,k)})}
            </p>`,a`<${ut} ...${{client:o,attempt:e,solving:i}} />`]}
      />
    </div>
  `}function ut({client:o,attempt:r,solving:i}){let{problem:e,status:t,solution:n,following:c,steps:m,daily:d,helped:p,streak:$}=r,f=!n&&a`<${ke}
      label=${s("puzzle.reveal")}
      question=${s("puzzle.reveal.sure")}
      onConfirm=${i.reveal}
    />`,z=e.table?a`<a class="button" href=${he(e.table)} onClick=${y}
        >${s("puzzle.game")}</a
      >`:je();if(t==="unfinished")return a`<div class="actions aside">${f}${z}</div>
      ${m.length===0&&!n&&a`<p class="quiet aside">${d&&($!=null&&$.best)?B($):s("puzzle.about")}</p>`}`;if(t!=="solved")return a`<div class="actions">
      <button class="primary" onClick=${i.again}>${s("puzzle.again")}</button>${f}
    </div>`;let h=d&&!p&&!o.identity.me;return a`
    <div class="actions">
      <button class="primary" onClick=${()=>R(N(c))}>
        ${s("puzzle.next")}
      </button>
      ${z}
    </div>
    ${h&&a`<${Se} label=${s("puzzle.streak.name")} name=${oe()} action=${s("common.save")} onName=${l=>Oe(o,l)} />`}
  `}var je=()=>a`<a class="button" href="?puzzles" onClick=${y}>${s("puzzle.all")}</a>`;function ct({board:o,view:r,steps:i,seat:e,problem:t},n){let c=r.seats.map((p,$)=>t.table?p:{...p,name:$===e?xe(oe()):s("tutorial.rival")}),m={seats:[e],owner:!1};return{...ge({type:"snapshot",seq:0,board:o,view:{...r,seats:c,revision:n}},null),role:m,steps:i,latest:i.slice(-1)}}export{at as PuzzleList,pt as PuzzleScreen,st as Rules,nt as Tutorial};
