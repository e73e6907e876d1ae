var Qf=Object.defineProperty;var Fi=e=>{throw TypeError(e)};var qf=(e,t,n)=>t in e?Qf(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var ye=(e,t,n)=>qf(e,typeof t!="symbol"?t+"":t,n),Ks=(e,t,n)=>t.has(e)||Fi("Cannot "+n);var b=(e,t,n)=>(Ks(e,t,"read from private field"),n?n.call(e):t.get(e)),D=(e,t,n)=>t.has(e)?Fi("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),N=(e,t,n,o)=>(Ks(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),x=(e,t,n)=>(Ks(e,t,"access private method"),n);var Ys=(e,t,n,o)=>({set _(s){N(e,t,s,n)},get _(){return b(e,t,o)}});var Y,Gi,Kf,we,Xs,Ro,Hi,To,Qi,Zs,Vs,Yf,qn=Symbol.for("pv"),zo={},Po=[],Xf=/^m(i|n|o|s|text|space)$/,Js=Array.isArray,tr=Po.slice,Re=Object.assign;function Ne(e){e&&e.parentNode&&e.remove()}function qi(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?tr.call(arguments,2):n),Qn(e,i,o,s,null)}function Qn(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:qn,__v:s||++Gi,__i:-1,__u:0};return!s&&Y.vnode&&Y.vnode(r),r}function Uo(e){return e.children}function Do(e,t){this.props=e,this.context=t,this.__g=0}function ze(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ze(e.__,e.__i+1)}function ji(e){(8&e.__g||(e.__g|=8,we.push(e),Ro++))&&Xs==Y.debounceRendering||((Xs=Y.debounceRendering)||queueMicrotask)(Ki)}function Ki(){try{for(var e,t,n,o,s,r,i,a=1;we.length;)if(Y.__k&&Y.__k(),we.length>a&&we.sort(Hi),e=we.shift(),a=we.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Re({constructor:qn},t)).__v=t.__v+1,Y.vnode&&Y.vnode(n),nr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||ze(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Zi(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Ro=we.length)&&(Xs||queueMicrotask)(Ki)}}function Yi(e,t,n,o,s,r,i,a,c,u,f){var d,h,p,A,$,g,y,_=o.__k||Po;for(Js(t)||(t=[t]),c=Vf(n,t,_,c,g=t.length),d=0;d<g;d++)(p=n.__k[d])!=null&&(h=~p.__i&&_[p.__i]||zo,p.__i=d,y=nr(e,p,h,s,r,i,a,c,u,f),A=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&or(h.ref,null,p,h),p.ref&&f.push(p.ref,p.__c||A,p)),$=$||A,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:A&&(c=A.nextSibling):c=Xi(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=$,c}function Vf(e,t,n,o,s){var r,i,a,c,u,f,d,h,p,A=n.length,$=A,g=0,y=0,_=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=_[r]=Qn(null,i):Js(i)?i=_[r]=Qn(Uo,{children:i}):i.constructor===qn&&i.__b?i=_[r]=Qn(i.type,i.props,i.key,i.ref,i.__v):_[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(u=i.__i=Zf(i,n,c,$))&&($--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,u==c-1?g--:u==c+1?g++:u!=c&&(u>c?g--:g++,y=1)):(~u||(s>A?g--:s<A&&g++),typeof i.type!="function"&&(i.__u|=4))):_[r]=null;if(y){for(f=[],d=[],r=0;r<s;r++)if((i=_[r])&&16&i.__u){for(g=0,h=f.length;g<h;)f[p=g+h>>1]<i.__i?g=p+1:h=p;f[g]=i.__i,d[r]=g+1}for(g=f.length;r--;)d[r]&&(d[r]==g?g--:_[r].__u|=4)}if($)for(r=0;r<A;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=ze(a)),sr(a,a));return o}function Xi(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Xi(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=ze(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function er(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Js(e)?e.some(function(n){er(n,t)}):t.push(e)),t}function Zf(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Wi(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Lo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Wi(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Wi(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Vs[t]||(Vs[t]=Jf(t)),(e.__a||(e.__a={}))[t]=Zs,r=t!=(t=t.replace(Qi,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Jf(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[To]==null)t[To]=Zs++;else if(t[To]<this.__a[e])return;return n(Y.event?Y.event(t):t)}}}function nr(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,_,S,v,L,T,H,U,X,G,Q,M=t.type;if(t.constructor!==qn)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,d=r=[],f.nodeType==8?a=No(f,r):r.push(f),a=r[0]||a),(f=Y.__b)&&f(t);t:if(typeof M=="function"){h=i.length;try{if(y=t.props,_=(f=M.prototype)&&f.render,S=(f=M.contextType)&&o[f.__c],v=f?S?S.props.value:f.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(_?t.__c=p=new M(y,v):(t.__c=p=new Do(y,v),p.constructor=M,p.render=em),S&&S.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),_&&(p.__s||(p.__s=p.state),M.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Re({},p.__s)),Re(p.__s,M.getDerivedStateFromProps(y,p.__s)))),A=p.props,$=p.state,p.__v=t,n.__c){if(y!==A&&_&&!M.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,v),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,v)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),Po.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=ze(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,v),_&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(A,$,g)})}else _&&!M.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),_&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=v,p.props=y,p.__P=e,p.__g&=-5,L=Y.__r,T=_?1:25;do p.__g&=-9,L&&L(t),f=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--T);_&&(Po.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Re({},o,p.getChildContext())),_&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(A,$)),H=f&&f.type===Uo&&f.key==null?f.props.children:f,y.__P&&(f=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(F){F&&sr(F,F)}),n.__k=null),a=n.__k&&ze(n,0)),a=Yi(e,H,t,n,o,s,r,i,a,c,u),y.__P&&(t.__e=null,a=f),t.__u&=-161,d&&d.some(Ne),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(F){if(i.length=h,t.__v=null,c||r)if(F&&F.then){if(t.__u|=128|c,r){for(~(G=r.indexOf(a||void 0))||(G=r.length);(Q=r[G-1])&&Q.nodeType==8;)G--;for(;G<r.length;G++)if(Q=r[G])if(r[G]=null,U){if(Q==X)break}else{if(Q.nodeType!=8)break;Q.data.startsWith("$s")&&(X=No(U=Q))}}if(!U){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;U=a}(f=No(U=t.__c.__z||(t.__c.__z=U)))?(t.__e=U,a=f):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ne);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(z){z&&(z.__=t)}),F&&F.then||Vi(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),Y.__e(F,t,n)}}else a=t.__e=tm(n.__e,t,n,o,s,r,i,c,u,e);return(f=Y.diffed)&&f(t),a}function No(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Vi(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Vi))}function Zi(e,t,n){for(var o=0;o<n.length;)or(n[o++],n[o++],n[o++]);Y.__c&&Y.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){Y.__e(r,s.__v)}})}function tm(e,t,n,o,s,r,i,a,c,u){var f,d,h,p,A,$,g,y,_=n.props||zo,S=t.props,v=t.type;if(v=="svg"?s="http://www.w3.org/2000/svg":v=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(f=0;f<r.length;f++)if((A=r[f])&&(v?A.localName==v:A.nodeType==3)){e=A,r[f]=null;break}}if(!e){if(y=u.ownerDocument||document,!v)return y.createTextNode(S);e=y.createElementNS(s,v,S.is?S:u),a&&(Y.__m&&Y.__m(t,r),a=!1),r=null}if(v){if(u=v=="template"&&e.content||e,r=v=="textarea"&&S.defaultValue!=null?null:r&&tr.call(u.childNodes),!a&&r)for(_={},f=0;f<e.attributes.length;f++)_[(A=e.attributes[f]).name]=A.value;for(f in _)A=_[f],f=="dangerouslySetInnerHTML"?h=A:f=="children"||f in S||f=="value"&&"defaultValue"in S||f=="checked"&&"defaultChecked"in S||Lo(e,f,null,A,s);for(f in S)A=S[f],f=="children"?p=A:f=="dangerouslySetInnerHTML"?d=A:f=="value"?$=A:f=="checked"?g=A:a&&typeof A!="function"||_[f]===A||Lo(e,f,A,_[f],s);d?(a||h&&(d.__html==h.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(h&&(e.textContent=""),(v=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Xf.test(v))&&(s="http://www.w3.org/1999/xhtml"),Yi(u,p,t,n,o,s,r,i,r?r[0]:n.__k&&ze(n,0),a,c),r&&r.some(Ne)),a&&v!="textarea"||(f="value",v=="progress"&&$==null?e.removeAttribute(f):$==null||$===e[f]&&(v!="progress"||$)||Lo(e,f,$,_[f],s),f="checked",g!=null&&g!=e[f]&&Lo(e,f,g,_[f],s))}else _===S||a&&e.data==S||(e.data=S);return e}function or(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Y.__e(s,n)}}function sr(e,t,n){var o,s,r,i;if(Y.unmount&&Y.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||or(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){Y.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&sr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=No(o,r=[]))&&(o==e.__e&&r.some(Ne),Ne(s),Ne(o)),Ne(e.__e)),e.__e=e.__c=e.__=null}function em(e,t,n){return this.constructor(e,n)}function Kn(e,t){var n,o,s,r;Y.__&&Y.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Qn(Uo,{children:[e]}),s=[],r=[],nr(t,t.__k,o||zo,zo,t.namespaceURI,o?null:t.firstChild?tr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Zi(s,t.__k,r),t.__k.props.children=null}Y={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Ro=0,e}},Gi=0,Kf=function(e){return e!=null&&e.constructor===qn},Do.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Re({},this.state)),typeof e=="function"&&(e=e(Re({},n),this.props)),e&&(Re(n,e),this.__v&&(t&&this.__k.push(t),ji(this)))},Do.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),ji(this))},Do.prototype.render=Uo,we=[],Ro=0,Hi=function(e,t){return e.__v.__b-t.__v.__b},To=Symbol(),Qi=/(PointerCapture)$|Capture$/i,Zs=0,Vs={},Yf=0;var ta=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,ta(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ji=new Map;function ea(e){var t=Ji.get(this);return t||(t=new Map,Ji.set(this,t)),(t=ta(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],u=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},f=0;f<n.length;f++){f&&(r===1&&u(),u(f));for(var d=0;d<n[f].length;d++)o=n[f][d],r===1?o==="<"?(u(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[f][d+1]===">")?(u(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=ea.bind(qi);function q(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var la,Rt,na,rr=Object.is,Fo=0,ua=[],jo=[],ht=Y,oa=ht.__r,sa=ht.diffed,ra=ht.__c,ia=ht.unmount;function Wo(e){var t=la++;ht.__h&&ht.__h(Rt,t,Fo||e),Fo=0;var n=Rt.__H||(Rt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return Fo=1,nm(ma,e)}function nm(e,t,n){var o,s=Wo(2);return s.t=e,s.__c||(s.__=[n?n(t):ma(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);rr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Rt,Rt.__f||(Rt.__f=!0,Rt.shouldComponentUpdate=(o=Rt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=r;if(c.__.some(function(h){h.__N&&(u=!0,rr(h.__[0],h.__N[0])||(f=!0))}),o){var d=o.call(this,r,i,a);return u?d||f:d}return!u||f}))),s.__}function k(e,t){var n=Wo(3);!ht.__s&&ar(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Rt.__H.__h.push(n))}function At(e,t){var n=Wo(4);!ht.__s&&ar(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Rt.__h.push(n))}function O(e){return Fo=5,qt(function(){return{current:e}},[])}function qt(e,t){var n=Wo(7);return ar(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function fa(e){for(var t,n=[],o=function(){try{Yn(t)}catch(s){e?ht.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=jo.shift();)o();jo=n}function om(){var e;do for(fa(1);e=ua.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Yn),t.__h.some(ir),t.__h=[]}catch(n){t.__h=[],ht.__e(n,e.__v)}}while(jo.length)}ht.__k=fa,ht.__r=function(e){oa&&oa(e);var t=e.__c,n=t.__H;n&&(Rt==t?t.__h=[]:(n.__h.some(Yn),n.__h.some(ir)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Rt=t,la=0},ht.diffed=function(e){sa&&sa(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ca(ua.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Rt=null},ht.__c=function(e,t){t.some(function(n){try{n.__h.some(Yn),n.__h=n.__h.filter(function(o){return!o.__||ir(o)})}catch(o){n.__h=[function(){throw o}]}}),ra&&ra(e,t)},ht.unmount=function(e){ia&&ia(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,ca(jo.push(s))}else Yn(s)}catch(r){t=r}}),o.__H=void 0,t&&ht.__e(t,o.__v))};var aa=typeof requestAnimationFrame=="function";function sm(e){var t=function(){clearTimeout(n),aa&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=aa&&requestAnimationFrame(t)}function ca(e){e!=1&&na==ht.requestAnimationFrame||((na=ht.requestAnimationFrame)||sm)(om)}function Yn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function ir(e){e.__c=e.__()}function ar(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!rr(n,e[o])})}function ma(e,t){return typeof t=="function"?t(e):t}var da,cr=(da=document.querySelector("meta[name=edition]"))==null?void 0:da.getAttribute("content"),pa=e=>fetch(`bundle/${e}.json?${cr}`).then(t=>t.json());function Ft(e,t){let n;return o=>{let[,s]=w(!1);return k(()=>{n||e().then(r=>(n=r[t],s(!0)),Xn)},[]),n?l`<${n} ...${o} />`:null}}function Xn(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var ha,Aa,$a,dn=($a=(Aa=(ha=globalThis.document)==null?void 0:ha.querySelector("meta[name=server]"))==null?void 0:Aa.getAttribute("content"))!=null?$a:"",ga=["language","theme","sound","awake","tips","name"],rm=50,im=8,ya=new Map,Mt=()=>{var e;return(e=C("name"))!=null?e:""},Go=e=>P("name",e);function _t(e){var o,s;let t=(s=(o=C(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[C(`token.${e}`,"sessionStorage"),C(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function kt(e,t){let n=_t(e).filter(o=>o!==t);n.length>0&&P(`spare.${e}`,n.slice(0,im).join(`
`)),P(`token.${e}`,t)}function wa(e,t){let[n]=_t(e);kt(e,t),!(!n||!Pe().includes(e))&&(kt(e,n),P(`token.${e}`,t,"sessionStorage"))}var Pe=()=>{var e,t;return(t=(e=C("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function Ue(e,t){let n=Pe().filter(o=>o!==e);P("games",(t?[e,...n]:n).slice(0,rm).join(" "))}var am=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),bt=()=>am(crypto.getRandomValues(new Uint8Array(16))),_a=e=>ga.includes(e)?`iceflow.${e}`:`iceflow@${dn}.${e}`;function lr(e){if(C("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!ga.includes(o)?[[o,n]]:[]})}catch{return[]}}function C(e,t="localStorage"){var n,o;try{return(o=(n=ya.get(e))!=null?n:window[t].getItem(_a(e)))!=null?o:void 0}catch{return}}function P(e,t,n="localStorage"){try{window[n].setItem(_a(e),t)}catch{ya.set(e,t)}}var pn={};function ba(e){pn=e}function m(e,t={}){let n=t.count===1&&pn[`${e}.one`]||pn[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var JA=e=>m(e).split(`
`),R=(e,t)=>{var n;return(n=pn[`${e}.${t}`])!=null?n:t};function ft({code:e,args:t,message:n}){if(`record.${t.cause}`in pn){let r=t.rule&&ft({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return m(`refusal.${e}`,{problem:m(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in pn))return n;let[o,s]=[R("item",`${t.item}`),R("side",`${t.side}`)];return m(`refusal.${e}`,{...t,item:o,side:s})}var E=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>R("bot",n)):e,lt=e=>e.join(m("list.separator"));var mr={en:"English","zh-Hant":"繁體中文"},cm=3e3,Ma=matchMedia("(prefers-color-scheme: light)"),fr=new EventTarget,ur="",xa,va,ka,ct={language:Ea(C("language")),theme:(xa=C("theme"))!=null?xa:"auto",sound:(va=C("sound"))!=null?va:"on",awake:(ka=C("awake"))!=null?ka:"on"};function dr(e,t){ct[e]=t,P(e,t),Ho()}function Qo(){let[e,t]=w({...ct});return k(()=>{let n=()=>t({...ct});return fr.addEventListener("change",n),()=>fr.removeEventListener("change",n)},[]),e}function Sa(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(P("language",ct.language=Ea(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Ma.addEventListener("change",Ho),Ho()}async function Ho(){let e=Ma.matches?"light":"dark";document.documentElement.dataset.theme=ct.theme==="auto"?e:ct.theme;let{language:t}=ct;if(t!==ur){let n=await pa(t).catch(ur?()=>null:Xn);if(!n)return void setTimeout(Ho,cm);if(t!==ct.language)return;ba(n),ur=document.documentElement.lang=t}fr.dispatchEvent(new Event("change"))}function Ea(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var qo=[],hn=0,_e=()=>hn>0,Ca=e=>hn?qo[hn]:e;function Ia(){hn=hn+1<qo.length?hn+1:0}function Ba(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];qo=[...new Set([e,...qo,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function Ko(){let[e,t]=w(location.search);return k(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Oa=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,Vn=e=>Oa(e.get("table")),pr=e=>Oa(e.get("event")),yt=e=>`?event=${encodeURIComponent(e)}`;function La(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Ta(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=Vn(new URLSearchParams(location.search)),s=e.get("player");s&&P("invitation",s,"sessionStorage"),t&&P("host",t),n&&o&&wa(o,n);let[r,i]=[e.get("organiser"),pr(new URLSearchParams(location.search))];r&&i&&kt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function J(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function Kt(e,t){let{hostname:n}=location,o=_e()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ee(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function u$(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function Z(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ee(e.currentTarget.href))}function zt(e=J){let[t,n]=w(!1),o=O({busy:!1,here:!0}).current;return k(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ee(e(r))}]}function An(e){k(()=>{document.title=e},[e])}var Da=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Na="button, a, label, .move-list li, .backdrop";var jt,hr=new WeakMap;function Ra(e){var t;return jt=(t=hr.get(e))!=null?t:jt,hr.has(e)}function za(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Na),a=jt&&r-jt.time<800&&Math.hypot(o-jt.x,s-jt.y)<24;if(a&&jt&&hr.set(n,jt),a&&i&&!lm(jt==null?void 0:jt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Na)];jt={x:o,y:s,time:r,then:new Map(c.map(u=>[u,Pa(u)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Pa=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function lm(e,t,n,o){if((e==null?void 0:e.job)!==Pa(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function Ua(e){let t=new MutationObserver(n=>{if(!n.some(um))return;t.disconnect();let o=Y.vnode;Y.vnode=s=>{let r=er(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var um=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var ja={moments:[],slots:[],old:0,best:[],journeys:[]},fm=3200,Ar=6e3,mm=1800,dm=2;function Wa(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[]}=t,u=[...e.moments.slice(0,o),...t.moments],f=t.moments.filter(d=>d.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,slots:f.length>0?pm(e.slots,f,n):e.slots,old:Math.max(e.old,s),best:a.map(d=>u[d])}}function Ga(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function Ha(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Ar}]}}var Yo=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function pm(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Ar}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:u})=>u>n?c:[]),...t],r=[...s].sort((c,u)=>u.weight-c.weight),i=s.filter(c=>r.indexOf(c)<dm),a=e.filter(({from:c,until:u})=>c<=n&&n<u).map(c=>({...c,until:Math.max(n,c.from+Fa(c.moment,!0))}));return i.forEach((c,u)=>{var d,h;let f=(h=(d=a[a.length-1])==null?void 0:d.until)!=null?h:n;a.push({moment:c,from:f,until:f+Fa(c,u<i.length-1)})}),a}var Fa=({way:e},t)=>e?Ar/(t?2:1):t?mm:fm;var hm=[],Am=200,$m=24;function $r({seq:e,board:t,view:n},o){var i,a,c,u,f,d;let s=(o==null?void 0:o.view.code)===n.code?o:null,r=s?s.steps.length-Math.abs(((i=n.undos)!=null?i:0)-((a=s.view.undos)!=null?a:0)):0;return{seq:e,board:s!=null&&s.view.game?s.board:t,view:n,role:(c=s==null?void 0:s.role)!=null?c:{seats:[],owner:!1},offer:s==null?void 0:s.offer,steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,n.step_count),0)))!=null?u:[],latest:[],chat:s&&s.view.chat_edition===n.chat_edition?s.chat:[],edition:{},story:{...(f=s==null?void 0:s.story)!=null?f:ja,stakes:void 0,deed:void 0,old:n.step_count},reactions:(d=s==null?void 0:s.reactions)!=null?d:[]}}function $$({board:e,view:t,steps:n,choices:o}){return{...$r({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function Ka(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=Vo(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:u=[]}=t,f=i.chat_edition===o.chat_edition?e.chat:[],d=i.revision===o.revision,h=d?e.story:Ga(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||u.length>0?{news:u,said:c}:e.heard,view:i,story:i.result&&!o.result?Ha(h,i,Date.now()):h,steps:d?n:[...n,...a].slice(0,i.step_count),latest:d?e.latest:t.steps,chat:(c==null?void 0:c.number)===Zn(e)+1?Qa(e,[c]):f}}case"chat":return t.table===o.code?{...e,chat:Qa(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:Wa(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-$m)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function $n({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:hm}function Xo({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var Zn=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function Qa(e,t){let n=t.filter(({number:o})=>o>Zn(e));return[...e.chat,...n].slice(-Am)}function Vo(e,t){if(!qa(t))return t;let n=qa(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=Vo(n[o],s);return n}function qa(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var gm=200,be,gn,to,eo,ue,Ya,Jn,Zo=class{constructor(t,n,o){D(this,ue);ye(this,"followed",{});D(this,be,new Map);D(this,gn);D(this,to);D(this,eo);N(this,gn,t),N(this,to,n),N(this,eo,o)}tokens(t){let[n,o]=[b(this,to).call(this),_t(t)[0],C("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=b(this,be).get(t))!=null?r:{tops:[]};b(this,be).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():x(this,ue,Ya).call(this,t)};return()=>{setTimeout(s,gm)}}follow(t=!1){for(let[n,o]of b(this,be)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),b(this,gn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&x(this,ue,Jn).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")x(this,ue,Jn).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&x(this,ue,Jn).call(this,t.event,{view:Vo(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&P("event",t.event),x(this,ue,Jn).call(this,t.event,{role:t}))}};be=new WeakMap,gn=new WeakMap,to=new WeakMap,eo=new WeakMap,ue=new WeakSet,Ya=function(t){b(this,be).delete(t),delete this.followed[t],b(this,gn).askOnce({type:"unfollow_event",event:t})},Jn=function(t,n){b(this,be).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},b(this,eo).call(this))};var ym=32,Fe,yn,wn,je,Jo=class{constructor(t,n){D(this,Fe);D(this,yn,0);D(this,wn,bt());D(this,je,[]);var o;this.code=t,N(this,Fe,n),this.token=(o=_t(t)[0])!=null?o:b(this,wn)}async watch(t,n,o){var T,H,U,X,G;let[s,...r]=o,i=!b(this,Fe)&&(s==null?void 0:s.token)||b(this,wn),a=++Ys(this,yn)._,c=[...b(this,je),b(this,wn)].includes(this.token)?[]:[this.token];N(this,je,o.map(Q=>Q.token));let u=async Q=>{let M=Q.length>0?[...new Set(Q)].slice(0,ym):void 0,F=C("host")||void 0,z=await t.askOnce({type:"watch",table:this.code,token:i,others:M,host:F});if(!(a!==b(this,yn)||!z))return this.token=[i,...M!=null?M:[]][z.type==="watching"?z.chosen:0],z},f=b(this,Fe)?[]:[...c,..._t(this.code)],d=await u(f);if(!d||d.type==="refused")return d;if(b(this,Fe))return;let{earlier:h=[],event:p,seats:A=[]}=(H=(T=n())==null?void 0:T.view)!=null?H:{},$=[...h,...p?[p]:[]].flatMap(_t),g=(X=(U=n())==null?void 0:U.role.seats)!=null?X:[],y=g.filter(Q=>r.some(({number:M})=>M===A[Q].player)),_=this.token!==i&&g.length>0&&y.length===g.length,S=_?[]:g.length===0&&$.length>0&&[...f,...$];if(S&&!await u(S))return;let v=(G=n())==null?void 0:G.role,L=!!(v!=null&&v.seats.length||v!=null&&v.owner);(L||v!=null&&v.notice)&&this.keep(),_||Ue(this.code,L&&!b(this,je).includes(this.token))}keep(){[...b(this,je),..._t(this.code)].includes(this.token)||kt(this.code,this.token)}stop(){Ys(this,yn)._++}};Fe=new WeakMap,yn=new WeakMap,wn=new WeakMap,je=new WeakMap;var wm=3e3,_m=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],bm=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],xm={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function ts(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[_m,bm].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=xm[s])!=null?r:s}).join(", ")||void 0}var gr=e=>Va(`servers/${dn}/secrets`,e);async function Xa(){let t=C("players")===void 0&&!C("adopted")&&dn.length===16?Va("device/secrets",[]):[];return(await Promise.all([gr([]),t])).flat()}async function Va(e,t){if(_e())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,wm,[]));return Promise.race([o.catch(()=>[]),s])}var yr=12,xe=()=>{var e,t;return(t=(e=C("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},es=e=>P("players",[...new Set(e)].slice(0,yr).join(`
`)),Za=e=>e.length>0&&es([...xe(),...e]),vm=()=>C("playing","sessionStorage");function Ja(e){es([e,...xe()]),P("playing",e,"sessionStorage")}var fe,ro,We,Ge,io,os,_n,K,tc,wr,no,ec,nc,_r,oo,br,so,ns=class{constructor(t,n,o){D(this,K);ye(this,"state",{players:[],barred:!1,proof:null});D(this,fe);D(this,ro);D(this,We);D(this,Ge,[]);D(this,io,[]);D(this,os,xe().length===0&&Xa().then(Za));D(this,_n,new Map);N(this,fe,t),N(this,ro,n),N(this,We,o)}get me(){return this.state.players[0]}async refresh(){var a,c;xe().length===0&&await b(this,os),await x(this,K,tc).call(this);let[t,n]=[xe(),ts()],s=(await Promise.all(t.map(u=>b(this,fe).call(this,{type:"identify",token:u,label:n})))).map(u=>u.type==="you"?u:void 0);N(this,Ge,s.flatMap((u,f)=>u!=null&&u.player?{...u.player,token:t[f]}:[])),x(this,K,wr).call(this,s.some(u=>u==null?void 0:u.barred));let r=t.filter((u,f)=>{var d,h;return((d=s[f])==null?void 0:d.player)||((h=s[f])==null?void 0:h.barred)});r.some(u=>!b(this,io).includes(u))&&gr(N(this,io,r)).then(Za);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&x(this,K,nc).call(this,i)}named(t){var o;let n=(o=b(this,_n).get(t))!=null?o:x(this,K,ec).call(this,t);return b(this,_n).set(t,n),n.finally(()=>b(this,_n).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await b(this,fe).call(this,{type:"sign_in",token:o,name:s,pin:t,label:ts()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&x(this,K,oo).call(this,this.state.proof.token),x(this,K,br).call(this,null)}choose(t){Ja(t),x(this,K,wr).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of b(this,Ge).filter(o=>o.number===t)){let o=await b(this,fe).call(this,{type:"sign_out",token:n});if(o.type==="refused")return b(this,We).call(this,o);x(this,K,oo).call(this,n)}await this.refresh()}};fe=new WeakMap,ro=new WeakMap,We=new WeakMap,Ge=new WeakMap,io=new WeakMap,os=new WeakMap,_n=new WeakMap,K=new WeakSet,tc=async function(){let t=C("invitation","sessionStorage");if(!t)return;P("invitation","","sessionStorage");let n=x(this,K,_r).call(this),o=await b(this,fe).call(this,{type:"sign_in",token:n,invitation:t,label:ts()});o.type==="refused"?(x(this,K,oo).call(this,n),b(this,We).call(this,o)):Ja(n)},wr=function(t){var r;let o=[...b(this,Ge).filter(({token:i})=>i===vm()),...b(this,Ge)].filter((i,a,c)=>c.findIndex(({number:u})=>u===i.number)===a),[s]=o;(s||t||C("named"))&&Go((r=s==null?void 0:s.name)!=null?r:""),P("named",s?"1":""),s&&P("playing",s.token,"sessionStorage"),x(this,K,so).call(this,{players:o,barred:s?!!s.banned:t})},no=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},ec=async function(t){var i;let n=x(this,K,no).call(this,t);if(n)return n;let o=x(this,K,_r).call(this),s=await b(this,fe).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!x(this,K,no).call(this,r)?(this.giveUp(),new Promise(a=>x(this,K,so).call(this,{proof:{name:r,token:o,settle:a}}))):(x(this,K,oo).call(this,o),r?(i=x(this,K,no).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&b(this,We).call(this,s),null))},nc=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return x(this,K,br).call(this,(i=x(this,K,no).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;x(this,K,so).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},_r=function(){let[t,n]=[bt(),this.state.players.map(s=>s.token)],o=xe().length<yr?xe():n.slice(0,yr-1);return es([...o,t]),t},oo=function(t){es(xe().filter(n=>n!==t))},br=function(t){var n;(n=this.state.proof)==null||n.settle(t),x(this,K,so).call(this,{proof:null})},so=function(t){this.state={...this.state,...t},b(this,ro).call(this)};function oc(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function km(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Mm=new TextEncoder,Sm=50;function Em(e,t,n){Mm.encodeInto(e,t.subarray(n))}function sc(e,t,n){e.length>Sm?Em(e,t,n):km(e,t,n)}var Cm=4096;function xr(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,u=e[o++]&63;r.push((a&31)<<12|c<<6|u)}else if((a&248)===240){let c=e[o++]&63,u=e[o++]&63,f=e[o++]&63,d=(a&7)<<18|c<<12|u<<6|f;d>65535&&(d-=65536,r.push(d>>>10&1023|55296),d=56320|d&1023),r.push(d)}else r.push(a);r.length>=Cm&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var Im=new TextDecoder,Bm=200;function Om(e,t,n){let o=e.subarray(t,t+n);return Im.decode(o)}function rc(e,t,n){return n>Bm?Om(e,t,n):xr(e,t,n)}var He=class{type;data;constructor(t,n){this.type=t,this.data=n}};var It=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function ic(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ss(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function rs(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function ac(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var Lm=-1,Tm=4294967296-1,Dm=17179869184-1;function Nm({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Dm)if(t===0&&e<=Tm){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ss(o,4,e),n}}function Rm(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function zm(e){if(e instanceof Date){let t=Rm(e);return Nm(t)}else return null}function Pm(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=rs(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new It(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Um(e){let t=Pm(e);return new Date(t.sec*1e3+t.nsec/1e6)}var cc={type:Lm,encode:zm,decode:Um};var is=class is{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(cc)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new He(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new He(i,r)}}}return t instanceof He?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new He(n,t)}};ye(is,"defaultCodec",new is);var bn=is;function Fm(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function ao(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Fm(e)?new Uint8Array(e):Uint8Array.from(e)}var jm=100,Wm=2048,as=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:bn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:jm,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Wm,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(u=t==null?void 0:t.forceIntegerToFloat)!=null?u:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=oc(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),sc(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=ao(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),ic(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ss(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function vr(e,t){return new as(t).encodeSharedRef(e)}function cs(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Gm=16,Hm=16,ls=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Gm,n=Hm){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=xr(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var kr="array",uo="map_key",uc="map_value",Qm=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new It("The type of key must be string or number but "+typeof e)},Mr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=kr,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=uo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===kr){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===uo||t.type===uc){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},lo=-1,Sr=new DataView(new ArrayBuffer(0)),qm=new Uint8Array(Sr.buffer);try{Sr.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var lc=new RangeError("Insufficient data"),Km=new ls,us=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Sr;bytes=qm;headByte=lo;stack=new Mr;entered=!1;constructor(t){var n,o,s,r,i,a,c,u,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:bn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(u=t==null?void 0:t.maxExtLength)!=null?u:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Km,this.mapKeyConverter=(f=t==null?void 0:t.mapKeyConverter)!=null?f:Qm}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=lo,this.stack.reset()}setBuffer(t){let n=ao(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===lo&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=ao(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${cs(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new It(`Unrecognized type byte: ${cs(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===kr)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===uo){if(n==="__proto__")throw new It("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=uc;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=uo;continue t}}return n}}readHeadByte(){return this.headByte===lo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=lo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new It(`Unrecognized array type byte: ${cs(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new It(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new It(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new It(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw lc;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=rc(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===uo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new It(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw lc;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new It(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=ac(this.view,this.pos);return this.pos+=8,t}readI64(){let t=rs(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function Er(e,t){return new us(t).decode(e)}var mc,dc;(dc=(mc=TextEncoder.prototype).encodeInto)!=null||(mc.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var Ym=1,fc=3e3,vn=1e4,Xm=1500,Vm=4e4,fs=100,Zm=2e3,kn,fo,mo,Pt,ne,ve,me,qe,Ke,Mn,po,oe,V,ms,Cr,pc,Ir,hc,Qe,xn,ds=class{constructor(t,n,o){D(this,V);D(this,kn);D(this,fo);D(this,mo);D(this,Pt);D(this,ne,!1);D(this,ve,!1);D(this,me,fs);D(this,qe,vn);D(this,Ke,0);D(this,Mn,0);D(this,po);D(this,oe,new Map);N(this,kn,t),N(this,fo,n),N(this,mo,o),x(this,V,ms).call(this);let s=setInterval(()=>b(this,ne)&&x(this,V,Qe).call(this,{type:"ping"}),fc),r=()=>{document.hidden||Date.now()-b(this,Ke)<2*fc||(N(this,me,fs),b(this,ne)?x(this,V,Ir).call(this,Xm):b(this,Ke)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),N(this,po,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){b(this,po).call(this),this.restart(),clearTimeout(b(this,Mn))}ask(t){let n={...t,id:bt()};return b(this,ne)&&x(this,V,Qe).call(this,n),new Promise(o=>b(this,oe).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:bt()};return new Promise(o=>{if(!b(this,ne))return o(void 0);b(this,oe).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),x(this,V,Qe).call(this,n)})}retry(){N(this,me,fs),N(this,ve,!0),this.restart()}restart(){for(let[t,{lapse:n}]of b(this,oe))n&&b(this,oe).delete(t),n==null||n();x(this,V,Cr).call(this),N(this,ne,!1),b(this,ve)||Ia(),b(this,mo).call(this,!b(this,ve)),x(this,V,xn).call(this,b(this,me)*(.5+Math.random()/2),()=>x(this,V,ms).call(this)),N(this,me,Math.min(b(this,me)*2,Zm))}};kn=new WeakMap,fo=new WeakMap,mo=new WeakMap,Pt=new WeakMap,ne=new WeakMap,ve=new WeakMap,me=new WeakMap,qe=new WeakMap,Ke=new WeakMap,Mn=new WeakMap,po=new WeakMap,oe=new WeakMap,V=new WeakSet,ms=function(t){var s;N(this,ve,!1);try{N(this,Pt,(s=td())!=null?s:new WebSocket(Ca(b(this,kn))))}catch(r){return console.warn(r),x(this,V,xn).call(this,0,()=>this.restart())}let n=b(this,Pt);n.binaryType="arraybuffer";let o=()=>x(this,V,Qe).call(this,{type:"hello",protocol:Ym,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=Er(r);(b(this,ne)||!x(this,V,pc).call(this,i,!!t))&&x(this,V,hc).call(this,i)},n.onclose=()=>this.restart(),x(this,V,xn).call(this,b(this,qe),()=>{b(this,Ke)||N(this,qe,Math.min(b(this,qe)*2,Vm)),this.restart()})},Cr=function(){b(this,Pt)&&(b(this,Pt).onopen=b(this,Pt).onmessage=b(this,Pt).onclose=null,b(this,Pt).close(),N(this,Pt,void 0))},pc=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=C("password");if(s!==dn)_e()||Jm(),this.restart();else if(o&&r&&!n)x(this,V,Cr).call(this),x(this,V,ms).call(this,r);else return!1;return!0},Ir=function(t){x(this,V,Qe).call(this,{type:"ping"}),x(this,V,xn).call(this,t,()=>this.restart())},hc=function(t){var o;N(this,Ke,Date.now()),N(this,ve,!0),N(this,qe,vn),x(this,V,xn).call(this,vn,()=>document.hidden?x(this,V,Ir).call(this,vn):this.restart());let n=t.type==="welcome"?[...b(this,oe).values()]:[];t.type==="welcome"&&(N(this,ne,!0),N(this,me,fs)),(t.type==="welcome"||t.type==="address_changed")&&Ba(b(this,kn),t),b(this,fo).call(this,t);for(let{message:s}of n)x(this,V,Qe).call(this,s);"id"in t&&t.id&&((o=b(this,oe).get(t.id))==null||o.settle(t),b(this,oe).delete(t.id))},Qe=function(t){var n;((n=b(this,Pt))==null?void 0:n.readyState)===WebSocket.OPEN&&b(this,Pt).send(vr(t,{ignoreUndefined:!0}))},xn=function(t,n){clearTimeout(b(this,Mn)),N(this,Mn,setTimeout(n,t))};function Jm(){var e;Date.now()-Number((e=C("reloaded","sessionStorage"))!=null?e:0)<vn||(P("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function td(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<vn/2)return t;t==null||t.close()}var ed=250,Ac=15*1024,nd={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},Yt,Sn,se,En,Xe,Ve,Cn,Ao,$o,B,Br,Ye,Or,ho,gc,yc,wc,Lr,ot,ps=class{constructor(t){D(this,B);ye(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});D(this,Yt);D(this,Sn,new Set);D(this,se,null);D(this,En,new Map);D(this,Xe,Promise.resolve());D(this,Ve,Promise.resolve());D(this,Cn,!1);D(this,Ao,0);D(this,$o,0);N(this,Yt,new ds(t,n=>x(this,B,yc).call(this,n),n=>x(this,B,ot).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new ns(n=>this.query(n),()=>(this.events.follow(),x(this,B,ot).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>x(this,B,ot).call(this,{notice:n})),this.events=new Zo(b(this,Yt),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>x(this,B,ot).call(this,{}))}subscribe(t){return b(this,Sn).add(t),t(this.state),()=>b(this,Sn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():b(this,$o))+b(this,Ao)}query(t){return b(this,Yt).ask(t)}async tables(t){let n=await x(this,B,Ye).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Ac){let o=new Uint8Array(await t.slice(n,n+Ac).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return x(this,B,Br).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await x(this,B,Br).call(this,t,n);return typeof o=="string"?o:(x(this,B,ot).call(this,{notice:o}),null)}follow(t,n){N(this,se,new Jo(t,n)),x(this,B,ho).call(this)}unfollow(){var t;(t=b(this,se))==null||t.stop(),N(this,se,null),x(this,B,ot).call(this,{table:null,noTable:null}),b(this,Yt).askOnce({type:"unwatch"})}async sitting(t,n){await b(this,Xe);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await x(this,B,ho).call(this),r}playAs(t){return this.identity.choose(t),x(this,B,ho).call(this)}asHost(t){var n;return x(this,B,Ye).call(this,$c(t,(n=C("host"))!=null?n:""))}tell(t){return x(this,B,Ye).call(this,t)}get token(){var t;return(t=b(this,se))==null?void 0:t.token}may(t,n){let o=this.state.table&&Xo(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:C("host")};return r=>this.act({type:t,seat:n,...nd[t],...r,...s})}async act(t){let n=b(this,se);if(!n)return!1;await b(this,Ve),n.keep();let o={token:n.token,...t,table:n.code};return(await x(this,B,Ye).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;x(this,B,ot).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return x(this,B,ot).call(this,{pending:!1}),o}tryPassword(t){P("password",t),x(this,B,ot).call(this,{password:"checking"}),b(this,Yt).retry()}dismissNotice(){x(this,B,ot).call(this,{notice:null})}};Yt=new WeakMap,Sn=new WeakMap,se=new WeakMap,En=new WeakMap,Xe=new WeakMap,Ve=new WeakMap,Cn=new WeakMap,Ao=new WeakMap,$o=new WeakMap,B=new WeakSet,Br=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:bt(),r=await this.query($c(t,s));if(r.type==="refused")return r;let i=r.table;o||kt(i,s),(!o||t.type==="import")&&Ue(i,!0);for(let c of n)await x(this,B,Ye).call(this,{type:"add_bot",table:i,token:s,level:c});return i},Ye=async function(t){let n=JSON.stringify(t),o="token"in t&&b(this,En).get(n)||b(this,Yt).ask(t);b(this,En).set(n,o);let s=await o;return b(this,En).delete(n),s.type==="refused"&&x(this,B,ot).call(this,{notice:s}),s},Or=function(){N(this,Xe,this.identity.refresh()),b(this,Xe).then(()=>this.events.follow(!0)),x(this,B,ho).call(this)},ho=function(){let t=b(this,Xe).then(()=>t===b(this,Ve)?x(this,B,gc).call(this):b(this,Ve));return N(this,Ve,t)},gc=async function(){var o;let{players:t}=this.identity.state,n=await((o=b(this,se))==null?void 0:o.watch(b(this,Yt),()=>this.state.table,t));n&&x(this,B,ot).call(this,{table:null,noTable:n})},yc=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(N(this,$o,Date.now()),"time"in t&&N(this,Ao,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};x(this,B,ot).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),x(this,B,Or).call(this)}else if(t.type==="you_changed")x(this,B,Or).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;x(this,B,ot).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;x(this,B,ot).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")x(this,B,ot).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>x(this,B,ot).call(this,{lobbyEdition:this.state.lobbyEdition+1}),ed);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?x(this,B,ot).call(this,{table:null,noTable:t}):this.connected?x(this,B,ot).call(this,{notice:t}):x(this,B,wc).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=b(this,se))==null?void 0:s.code))x(this,B,ot).call(this,{table:$r(t,n),noTable:null}),x(this,B,Lr).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&Ue(n.view.code,!0),t.type==="role"&&C("host")&&!t.host&&(P("host",""),x(this,B,ot).call(this,{notice:"link.old_host"}));let i=Ka(n,t);i?i!==n&&x(this,B,ot).call(this,{table:i}):b(this,Yt).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&x(this,B,Lr).call(this)}},wc=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&P("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};x(this,B,ot).call(this,{unreachable:!1,...s?{}:r})},Lr=async function(){if(!b(this,Cn)){N(this,Cn,!0);for(let t;(t=this.state.table&&od(this.state.table))&&(await x(this,B,Ye).call(this,t)).type!=="refused";);N(this,Cn,!1)}},ot=function(t){this.state={...this.state,...t};for(let n of b(this,Sn))n(this.state)};var $c=(e,t)=>Object.assign({},e,{token:t});function od(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:Zn(e)<o?{type:"list_chat",table:t,after:Zn(e)}:null}var _c="#17293b",Tr="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",bc=[{hood:Tr,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:Tr,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:Tr,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],sd=bc.map((e,t)=>t),rd=[0,1,2,3,4,5],de=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Dr=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),re=(e,t)=>de(Dr(e,t)),xc=({colours:e,figures:t},n)=>de({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),vc=()=>[bc.map(id),rd.flatMap(e=>sd.map(t=>l`<use
          id=${de({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function id({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${_c} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${_c} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var pe="#17293b";function go(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${vc()} ${ad()} ${cd()} ${ld()} ${ud()} ${fd()} ${md()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${pe} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${pe} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function $t({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var it=({of:e,seat:t})=>l`<${$t} name=${re(e,t)} />`;function ad(){return l`
    <g id="bear" stroke=${pe} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${pe} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${pe} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function cd(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function ld(){return l`
    <g id="fish" stroke=${pe} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${pe} stroke="none" />
    </g>
  `}function ud(){return l`
    <g id="hut" stroke=${pe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function fd(){return l`
    <g id="tent" stroke=${pe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function md(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function ie(e,t,n){let[o,s]=w(null);return k(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function Tg(e,t,n){let o=ie(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(d=>(d==null?void 0:d.type)==="games"?d:[]),c=a.flatMap(d=>d.games);async function u(){let d=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,d]})}let f=a[a.length-1];return{first:a[0],games:c,more:f!=null&&f.more?u:void 0}}function kc(e,t,n){var o;return At(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function he({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=O(null);if(At(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${m("common.no")}</button>
      <button class="grave" onClick=${a}>${m("common.yes")}</button>
    </span>
  `}var Mc={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function W({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Mc[e]} transform="rotate(${t})" />
    </svg>
  `}var Ze=e=>Mc[e];function dt({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${W} name=${e} />
    </button>
  `}var dd="button:enabled, a, input:enabled";function et({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(dd))!=null?i:[]]};return At(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),At(()=>{function r(i){var u;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(u=o.current)!=null&&u.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${dt} glyph="close" label=${m("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function Wt({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var St=e=>t=>e(t.currentTarget.value);function Gt({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function Nr(e){let t=O(null);return k(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function Je({label:e=m("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${Nr(n)}
        value=${t}
        onInput=${St(o)}
        placeholder=${m("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var hs=e=>e.trim()||m("name.default"),ke=(e,t)=>e.sitting(t,m("name.default"));function t0(e){k(()=>{e.identity.me||ke(e,Mt())},[])}async function Bt(e,t){var s;let n=await ke(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function Ht({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${Wt} class="with-button" onSend=${()=>i(a)}>
      <${Je} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Sc({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async u=>(r(void 0),r(await e.prove(u))),a=()=>e.giveUp(),c=s?ft(s):o&&m(`return.${o}`);return l`
    <${et} title=${m("return.title",{name:t})} onClose=${a}>
      <p>${m("return.taken",{name:t})}</p>
      <${tn} label=${m("account.pin")} action=${m("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${m("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${m("return.ask_host")}</button>
        <button onClick=${a}>${m("return.other")}</button>
      </div>
    <//>
  `}function tn({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${Wt} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${Nr(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${St(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Ec({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${C("host")&&t.server&&l`<${pd} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${hd} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Sc} identity=${o} />`}
  `}function pd({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:C("host")},i=ie(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=u=>()=>e.asHost({type:"let_in",code:a.code,agree:u}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${m("host.claim",{...a})}</span>
    <${he}
      label=${m("host.let_in")}
      question=${m("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${m("host.keep_out")}</button>
  </div>`}function hd({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:u})=>u===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?m("who.seat",{name:a.name}):m("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${m("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${m("who.watch")}</button>
  </div>`:null}var Ad=8e3,$d=12*36e5;function Rr(e,t,n=1/0){var s;k(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Cc(e,t){var i;let n=Rr(e,t.has("tv")?null:C("event"),0),o=n==null?void 0:n.role.table;k(()=>{!o||C("called","sessionStorage")===o||(P("called",o,"sessionStorage"),(Vn(t)!==o||t.has("watch"))&&ee(J(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>$d;k(()=>{r&&P("event","")},[r])}function Ic(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),k(()=>{let r=C("called","sessionStorage")===t&&C("left","sessionStorage")!==t;if(!o||!n||n!==C("event")||!(r||s.current))return;let i=setTimeout(()=>ee(yt(n)),Ad),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&P("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Bc=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var gd={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Oc({rules:e}){let t=n=>m(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(gd).map(([n,o])=>l`<li>
            <${$t} name=${o} />
            <p><strong>${m(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${m("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${m("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${m("lobby.tutorial")}</a>
    </div>
  `}function Lc(){let e=(n,o)=>l`
    <${Gt}
      legend=${m(`settings.${n}`)}
      options=${o}
      value=${ct[n]}
      onPick=${s=>dr(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,m(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(mr).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${m("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function As(){let[e,t]=Object.entries(mr).filter(([n])=>n!==ct.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>dr("language",e)}>
    ${t}
  </button>`}function Me({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${Z}
          aria-label=${m("table.lobby")}
          title=${m("table.lobby")}
          ><${W} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${dt} glyph="help" label=${m("help.title")} onClick=${()=>i("help")} />`}
      <${dt} glyph="menu" label=${m("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${et} title=${m("help.title")} onClose=${a}><${Oc} rules=${t} /><//>`}
      ${r==="menu"&&l`<${et} title=${m("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${m("settings.title")}</h3>
          <${Lc} />
        <//>`}
    </header>
  `}function Tc({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${m("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${m("table.spectators",{count:t})} title=${m("table.spectators",{count:t})}><${W} name="eye" />${t}</span>`}
  `}var Xt=50*Math.sqrt(3),Se=["N","NE","SE","S","SW","NW"];function j(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function xt(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Xt*.8,Xt*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var wt=e=>Se.indexOf(e)*60;function Et(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var yo={x:0,y:0},Ot=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),vt=(e,t=yo)=>Ot(Se.map(n=>Et(t,wt(n)-30,e)));function zr(e,{x:t,y:n}){let o=s=>Math.hypot(j(e,s).x-t,j(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var nt=({x:e,y:t})=>`translate(${e} ${t})`,Ee=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function Ce(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Dc(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:u}=e.hexes[o],f=t.floes[o],d=[...s.map(({kind:p,cost:A={}})=>m(`${r?"seen":"way"}.${p}`,{cost:Ut(A)||m("hex.free")})),f?wo(e,f):a?R("island",a):m(`hex.${i}`),...t.explorers.flatMap((p,A)=>p.filter($=>$===o).map(()=>m("hex.explorer",{name:E(n[A])}))),Ut((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,A])=>m("hex.current",{side:m(`side.${p}`),count:A})),u?m("hex.source"):""];return`${o}: ${d.filter(Boolean).join(m("list.clause"))}`}function wo(e,{id:t,turned:n}){let o=r=>m(`side.${Se[(Se.indexOf(r)+n)%Se.length]}`),s=e.floes[t].map(o);return s.length?m("hex.jagged",{sides:lt(s)}):m("hex.smooth")}function Nc(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&m("warning.toll",{count:s,places:lt(Object.keys(t))}),n?m("warning.airlift"):o&&m("warning.exposed",{places:lt(o)})].filter(Boolean).join(" ")}function Ut(e){return lt(Object.entries(e).map(([t,n])=>m(`count.${t}`,{count:n})))}var yd=["floe","card","draw","end"],wd=["station","floe","card","place"],_d=24,ae=({kind:e=""})=>!yd.includes(e);function en({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!wd.includes(o));return n<0?t.length:n}function Rc(e,t,n){let o=Math.max(n,en(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ae(r))return;let[a,c]=[nn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=m("step.then",{first:c.deeds,second:In(r)}):s.push({name:a,deeds:In(r)})}),s.map(r=>m("step.sentence",r)).join(" ")}function zc(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var d;let u=(d=r!=null?r:i)!=null?d:s&&!o?"off":void 0,f=m([e,t,u!=null?u:[]].flat().join("."),{at:n,to:o,...c});return a?m("step.paying",{step:f,cost:Ut(a)}):f}var In=e=>zc("step",e);function Pc(e,t,n){var s;let o=n?wo(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return zc("advise",t,{floe:o})}function nn({origin:e,seats:t},{seat:n=0},o){return E((e&&o<=e.step_count?e.seats:t)[n])}function Uc(e,{kind:t,who:n}){let o=R("news",t)===t?"":m(`news.${t}`,{name:n&&E(n)});return t==="starts"&&e.votes?`${Pr(e)} ${o}`:o}function Pr({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${E(o)} ${t[s]}`);return t.some(Boolean)?m("vote.tally",{votes:lt(n)}):m("vote.none")}function Bn(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[m(`result.${o}`),""];let r=n.flatMap(f=>f.out?m(`news.${f.out}`,{name:E(f)}):[]),i=o==="last_seat"&&r.join(" ")||R("result",o),a=`${i} ${m("result.by_position")}`;if(s!==void 0)return[m("prompt.won",{name:E(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((f,d)=>{var h;return((h=e.places)==null?void 0:h[d])===1}),u=n.every(f=>f.out||c.includes(f));return!e.places||u&&o==="agreed"?[m("prompt.drawn"),i]:[m("result.first",{count:c.length,names:lt(c.map(E))}),a]}function On({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function Ur(e,t){var i;let n=e.slice(-_d).reverse(),o=(i=n.find(ae))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function $s({unrated:e,rated:t=[],seats:n}){if(e)return R("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?m("rated.except",{names:lt(o.map(E))}):m("rated.all")}var Fr=!1,Fc=()=>Fr;function gs({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=C(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(P(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function jc({unread:e,onClick:t}){let n=e?m("chat.unread",{count:e}):m("chat.open");return l`<button
    class=${q({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${W} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function ys({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),w(!1)];k(()=>{let $=new IntersectionObserver(g=>a(Fr=g[g.length-1].isIntersecting));return r.current&&$.observe(r.current),()=>($.disconnect(),Fr=!1)},[]),k(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[u,f],[d,h]]=[w(""),w(Mt)],p=n.seats.length===0&&!e.identity.me;async function A(){if(!u.trim()||p&&!await Bt(e,d))return;f(""),await e.act({type:"say",text:u,name:hs(Mt())})||f(g=>g||u)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${m("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${m("chat.none")}</p>`}
        ${o.map(({number:$,name:g,text:y,colour:_})=>l`
            <p key=${$}>
              ${_===void 0?l`<${W} name="eye" />`:l`<${$t} name=${xc(t,_)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${_===void 0&&c&&l`<${dt} glyph="silence" label=${m("chat.mute",{name:g})} onClick=${()=>c({line:$})} />`}
            </p>
          `)}
      </div>
    </div>
    <${Wt} class="with-button" onSend=${A}>
      ${p&&u&&l`<${Je} name=${d} onName=${h} />`}
      <input
        ref=${r}
        value=${u}
        onInput=${St(f)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${m("chat.say")}
        placeholder=${m("chat.say")}
      />
      <button>${m("chat.send")}</button>
    <//>
  `}var bd=["starts","time","draw_lapsed"],xd=6e3,vd=2;function Wc({table:e}){let[t,n]=w([]);k(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),d=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||bd.includes(h)).map(h=>Uc(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&!Fc()&&d.push({text:m("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...d].slice(-vd)),setTimeout(()=>n(h=>h.filter(p=>!d.includes(p))),xd)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var kd=30;function ws({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});k(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${q({clock:!0,running:o,low:i<=kd})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[Hc,jr,_o,Md]=["#17293b","#ffd166","#e4472b","#f3c49b"],Gc=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${Md} stroke-width="1.4" />
  ${e}
`,Wr={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${jr} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${_o} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${jr} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${_o} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${_o} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${_o} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${jr} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${_o} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>Gc(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>Gc(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${Hc} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},Qc={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},Ln=({name:e})=>{var t;return l`<g stroke=${Hc} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Wr[e])==null?void 0:t.call(Wr)}</g
  >`},on=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${Ln} name=${e} />
  </svg>`;var qc=2;function Tn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=R("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),qc+1)+(s?0:.4);return l`<li
      class=${q({crowd:r.length>qc,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${on} name="cup" />`}${i}</strong>
      <div>${r.map(Sd)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${m("ending.places")}>
    ${n}
  </ol>`}function Dn(e){return On(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Dr(e,t),player:n,name:E(e.seats[t]),note:o&&m(`players.${o}`)}})}function Sd({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${$t} name=${de({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${Z}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var Kc=8,My=({played:e},t)=>e[t].final?m("event.final"):m("event.round",{round:t+1});function Sy(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?m(`event.${t}`):n[n.length-1].final?m("event.final"):m(Vc(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function Ey({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[m("event.terms",{rounds:e,seats:t}),o&&m("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&m("event.terms.final"),s&&r==="open"&&m("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var Yc=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function Xc(e){let t=Yc(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var Vc=e=>{var t;return Yc(e).length+((t=e.unlisted_playing)!=null?t:0)},Zc=({order:e,unlisted:t=0})=>e.length+t,Jc=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function Ed({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function Cy(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?Cd(e):m("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,u]=[n[r],Ed(e),Vc(e)];if(i)return m("event.your_game");if(a!=null&&a.presence)return R("event.you",a.presence);let f=o.length>0?s.findIndex(d=>d.includes(r)):-1;if(f>=0){let d=s[f].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return m(h,{number:f+1,names:bo(e,d)})}return c.length>0&&!c.includes(r)?m(a?"event.you.not_in_final":"event.finalists",{names:bo(e,c)}):u>0?m("event.still_playing",{count:u}):a?m("event.you.in"):""}function Iy(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return m(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:bo(e,t),through:bo(e,n)})}function Cd(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return m(o,{names:bo(e,t)})}function bo({entrants:e},t){let n=lt(t.slice(0,Kc).map(o=>E(e[o])));return t.length>Kc?m("event.and_others",{names:n}):n}var Id=["points","wins","opposition"],tl=4;function Ry({view:e,own:t,numbers:n=e.order,tool:o}){let s=Xc(e),r=Jc(e),i=r?Id:[],a=n.map(c=>{let u=e.entrants[c],[{final_place:f},d]=[u,s(c)];return l`<tr
      key=${c}
      class=${q({own:c===t,absent:u.presence})}
    >
      ${r&&l`<td>${u.place}</td>`}
      <th scope="row">
        <bdi>${E(u)}</bdi>
        ${u.bot&&l` <small>${m("players.bot")}</small>`}
        ${f&&l` <small class="finalist">${el(f)}</small>`}
        ${d&&l` <small class=${d} title=${R("event.is",d)}>${R("event.is",d)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=u[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${m("club.rank")}</th>`}
          <th scope="col" class="entrant">${m("event.entrants",{count:Zc(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${m(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function zy({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:Bd(r[0])});return r.length<=tl?r.map(a=>({...i(E(a)),colour:s-1,...a.outfit})):i(m("event.and_others",{names:lt(r.slice(0,tl).map(E))}))});return l`<${Tn} rows=${o} />`}var el=e=>m("event.in_final",{place:m(`place.${e}`)}),Bd=({final_place:e,points:t=0})=>e?el(e):m("event.scored",{count:t});function nl({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${ws} clocks=${o} seat=${0} now=${()=>e.now()} />`}function ol({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var d,h,p;let r=(d=Rr(e,n,0))==null?void 0:d.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:m("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:A})=>A.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:A})=>A.includes(t)),u=(p=r.played[c])!=null&&p.final?m("event.final"):m("event.table",{number:a}),f=l`${u} <${nl} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${yt(n)}
      onClick=${Z}
      title=${m("event.standings")}
    >
      <${W} name="podium" /><span class="unseen">${m("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${m("event.last_round")}</b>`:f}
      </span>
    </a>`}function sl(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return Od((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Od(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}function _s({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=il(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${wt(n)})" />`})}function rl({hex:{currents:e={}}}){let t=n=>Math.sin(wt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=il(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${wt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function il(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var al=46,Ld=3,Td=9;function Ct({board:e,id:t,degrees:n}){let o=e.floes[t],s=Ot(Se.flatMap(i=>cl(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Gr} ...${{board:e,id:t}} />
    </g>
  `}var Gr=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${Ot(cl(n,!0))} />`);function cl(e,t){let n=wt(e),o=Et(yo,n-30,al),s=t?Ld*2:1;return Array.from({length:s+1},(r,i)=>{let a=Et(o,n+90,al*i/s);return t&&i%2?Et(a,n,-Td):a})}var Dd=170,Hr=matchMedia("(prefers-reduced-motion: reduce)");function ll({board:e,game:t,colours:n,figures:o,latest:s}){var A;let r=O(null),{explorers:i,degrees:a}=r.current=sl(r.current,t),c=i.flatMap(($,g)=>$.map((y,_)=>({seat:g,hex:y,index:_}))),u=(A=s.find($=>$.path))==null?void 0:A.path,f=$=>{var y;let g=e.hexes[$].kind==="station"||c.some(_=>_.hex===$);return l`<${Ie} items=${(y=t.items[$])!=null?y:{}} crowded=${g} />`},d=$=>{let g=$ in t.items||c.some(y=>y.hex===$);return l`<g class="beneath"><${g?rl:_s} hex=${e.hexes[$]} /></g>`},h=Object.entries(t.floes).sort(([,$],[,g])=>$.id-g.id),p=$=>h.map(([g,{id:y}])=>l`<g
          key=${y}
          class="adrift"
          data-at=${g}
          style=${{transform:Ee(j(e,g))}}
          >${$(g,y)}</g
        >`);return l`
    <g class="floes"
      >${p(($,g)=>l`<${Ct} board=${e} id=${g} degrees=${a[g]} />`)}</g
    >
    <g>
      ${c.map($=>{let{seat:g,hex:y,index:_}=$,S=c.filter(T=>T.hex===y),v=Rd(e,t,y,S.indexOf($),S.length),L=(u==null?void 0:u[u.length-1])===y?u.slice(1,-1).map(T=>j(e,T)):[];return l`<${Nd}
          key=${`${g} ${_}`}
          drawing=${re({colours:n,figures:o},g)}
          ...${{hex:y,spot:v,way:L}}
        />`})}
    </g>
    <g>${p($=>[f($),d($)])}</g>
    <g>
      ${Object.keys(t.items).filter($=>!($ in t.floes)).map($=>l`<g key=${$} style=${{transform:Ee(j(e,$))}}
              >${f($)}</g
            >`)}
    </g>
  `}function Ie({items:e,crowded:t=!1,alone:n=!1}){let{bear:o=0}=e,s=["rope","fish"].filter(i=>e[i]),r=t||o>0;return l`
    ${Array.from({length:o},(i,a)=>{let c=t||o>1?.72:.9,[u,f]=t?[18+a*4,-20+a*17]:[5+(a-(o-1)/2)*16,-11+(a-(o-1)/2)*17];return l`<use
        key=${a}
        class="bear arriving"
        href="#bear"
        transform="translate(${u} ${f}) scale(${c})"
      />`})}
    ${s.map((i,a)=>{let[c,u]=[(a-(s.length-1)/2)*29,n?0:r?23:13];return l`
        <g key=${i} class="arriving" transform="translate(${c} ${u})">
          <use
            href="#${i}"
            x=${e[i]===1?0:-7}
            transform="scale(${r||n?.82:.95})"
          />
          ${e[i]!==1&&l`<text class="count" x="12" dy="0.42em">${e[i]}</text>`}
        </g>
      `})}
  `}function Nd({drawing:e,hex:t,spot:n,way:o}){let s=O(null),r=`${Ee(n)} scale(${n.size})`,i=O({hex:t,transform:r});return At(()=>{var f;let a=i.current;if(i.current={hex:t,transform:r},a.transform===r||Hr.matches)return;let c=a.hex===t?[]:o.map(d=>`${Ee(d)} scale(1)`),u={duration:450+c.length*Dd,easing:"ease-in-out"};(f=s.current)==null||f.animate({transform:[a.transform,...c,r]},u)},[r]),l`<g ref=${s} class="explorer" data-at=${t} style=${{transform:r}}
    ><use class="arriving" href="#${e}"
  /></g>`}function Rd(e,t,n,o,s){var A;let{x:r,y:i}=j(e,n),{rope:a,fish:c,bear:u}=(A=t.items[n])!=null?A:{},f=["station","camp"].includes(e.hexes[n].kind),d=n in t.floes,h=(o-(s-1)/2)*Math.min(d?26:32,60/Math.max(s-1,1)),p=d&&(s>1||u)?8:0;return{x:r+p+(u?h*.7-15:h),y:i+(f?13:a||c?-6:2),size:s>2?.85:s>1||u?1.05:1.15}}var ul=[1,2,3];function fl({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return ul.map(n=>{let s=t.filter(r=>Math.min(zd(e,r),ul.length)===n).map(r=>`M${vt(50,j(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function zd({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}function ml({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Gd(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Wd(e,n,s,r))));return l`
    <rect ...${xt(e)} fill="url(#deep)" />
    <${fl} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function dl({board:e}){let t=Object.entries(e.hexes),n=t.filter(([,s])=>s.kind!=="sea"&&s.kind!=="island"),o=l`
    ${jd(e).map(s=>l`<rect ...${s} />`)}
    ${n.map(([s])=>l`<polygon points=${vt(46)} transform=${nt(j(e,s))} />`)}
  `;return l`
    <g class="surf">${o}</g>
    <g class="snow">${o}</g>
    ${t.map(([s,r])=>l`<g transform=${nt(j(e,s))}>${Pd(s,r)}</g>`)}
    <${Fd} board=${e} />
  `}function Pd(e,t){switch(t.kind){case"sea":return l`
        <polygon class="water" points=${vt(50)} />
        ${t.source&&l`<circle class="source" r="33" />`}
        <${_s} hex=${t} />
      `;case"island":return Ud(e);case"cliff":return l`<use
        href="#crag"
        transform="scale(${(Ce(e,1)<.5?-1:1)*1.1} ${.95+Ce(e,2)*.35})"
      />`;default:return l`
        <polygon class="clearing ${t.kind}" points=${vt(45)} />
        <use href=${t.kind==="camp"?"#tent":"#hut"} y="-8" />
      `}}function Ud(e){let t=n=>Ot(Array.from({length:12},(o,s)=>Et(yo,s*30,n*((s%2?1:.88)-Ce(e,s+n)*.1))));return l`
    <polygon class="shoal" points=${vt(49)} />
    <polygon class="rock-side" points=${t(46)} transform="translate(0 3)" />
    <polygon class="rock" points=${t(46)} />
    <polygon class="snowcap" points=${t(33)} transform="translate(-1 -3)" />
  `}function Fd({board:e}){let t=xt(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=j(e,r),[c,u]=[r[0],r.slice(1)],f=c===o||c===s,d=f?m(c===o?"board.west":"board.east"):c;return l`
          ${u==="1"&&l`<text class=${f?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${d}</text>`}
          ${f&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${u}</text>`}
        `})}
    </g>
  `}function jd(e){let{x:t,y:n,width:o,height:s}=xt(e),r=50*1.3+50/2-2;return[t,t+o-r].map(i=>({x:i,y:n,width:r,height:s}))}function Wd(e,t,n,o){let s=wt(n),r=Et(j(e,t),s+90,o+Ce(t,o)*8-4),i=Et(r,s,-Xt*(.2+Ce(t,o+1)*.4)),a=Et(r,s+90,7);return`M${Ot([i])}Q${Ot([a,Et(i,s,Xt*.8)])}`}function Gd(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Hd={duration:1500,easing:"steps(20)"},[Qd,qd]=[14,11.1];function Nn({board:e,game:t,colours:n,figures:o,latest:s,sight:r=xt(e),children:i}){let a=xo(r),c=qt(()=>l`<${ml} board=${e} />`,[e]),u=qt(()=>l`<${dl} board=${e} />`,[e,ct.language]),f=qt(()=>l`<${ll} ...${{board:e,game:t,colours:n,figures:o,latest:s}} />`,[e,t,n,o]),d=O(null);return k(()=>{var h;Hr.matches||(h=d.current)==null||h.animate({strokeDashoffset:[0,-70]},Hd)},[t.turn]),l`
    <svg ref=${d} class="sea" viewBox=${a} aria-hidden="true">${c}</svg>
    <svg viewBox=${a} aria-hidden="true">
      <g class="land">${u}</g>
      <g class="pieces">${f}</g>
      <g class="hints">${i}</g>
    </svg>
  `}var pl=(e,t)=>t?Math.max(qd*e.width/t/Qd,1):1,xo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var sn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(sn||{}),Kd=[0,1],Al=[1,0],$l=[2,3],gl=[3,2],Yd={L:Kd,M:Al,Q:$l,H:gl},Xd=/^\d*$/,Vd=/^[A-Z0-9 $%*+./:-]*$/,Qr="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Xr=1,Vr=40,hl=3,Zd=3,bs=40,Jd=10,yl=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],wl=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],qr=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Xr||t>Vr)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let u=this.getPenaltyScore();u<a&&(s=c,a=u),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,sn.Timing),this.setFunctionModule(o,6,o%2===0,sn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ae(s,r));this.setFunctionModule(8,7,Ae(s,6)),this.setFunctionModule(8,8,Ae(s,7)),this.setFunctionModule(7,8,Ae(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ae(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ae(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ae(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Ae(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,sn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,sn.Alignment)}setFunctionModule(t,n,o,s=sn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==xs(n,o))throw new RangeError("Invalid argument");let s=wl[o[0]][n],r=yl[o[0]][n],i=Math.floor(Kr(n)/8),a=s-i%s,c=Math.floor(i/s),u=[],f=cp(r);for(let h=0,p=0;h<s;h++){let A=t.slice(p,p+c-r+(h<a?0:1));p+=A.length;let $=lp(A,f);h<a&&A.push(0),u.push(A.concat($))}let d=[];for(let h=0;h<u[0].length;h++)u.forEach((p,A)=>{(h!==c-r||A>=a)&&d.push(p[h])});return d}drawCodewords(t){if(t.length!==Math.floor(Kr(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Ae(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[r][u]===i?(a++,a===5?t+=hl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*bs),i=this.modules[r][u],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*bs}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][r]===i?(a++,a===5?t+=hl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*bs),i=this.modules[u][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*bs}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Zd)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Jd,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function $e(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Ae(e,t){return(e>>>t&1)!==0}var vo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},tp=[1,10,12,14],ep=[2,9,11,13],np=[4,8,16,16];function _l(e,t){return e[Math.floor((t+7)/17)+1]}function bl(e){let t=[];for(let n of e)$e(n,8,t);return new vo(np,e.length,t)}function op(e){if(!xl(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);$e(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new vo(tp,e.length,t)}function sp(e){if(!vl(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Qr.indexOf(e.charAt(n))*45;o+=Qr.indexOf(e.charAt(n+1)),$e(o,11,t)}return n<e.length&&$e(Qr.indexOf(e.charAt(n)),6,t),new vo(ep,e.length,t)}function rp(e){return e===""?[]:xl(e)?[op(e)]:vl(e)?[sp(e)]:[bl(ap(e))]}function xl(e){return Xd.test(e)}function vl(e){return Vd.test(e)}function ip(e,t){let n=0;for(let o of e){let s=_l(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function ap(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Kr(e){if(e<Xr||e>Vr)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function xs(e,t){return Math.floor(Kr(e)/8)-yl[t[0]][e]*wl[t[0]][e]}function cp(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=Yr(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=Yr(n,2)}return t}function lp(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=Yr(r,s))}return n}function Yr(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function up(e,t,n=1,o=40,s=-1,r=!0){if(!(Xr<=n&&n<=o&&o<=Vr)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let d=xs(i,t)*8,h=ip(e,i);if(h<=d){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let d of[Al,$l,gl])r&&a<=xs(i,d)*8&&(t=d);let c=[];for(let d of e){$e(d.mode[0],4,c),$e(d.numChars,_l(d.mode,i),c);for(let h of d.getData())c.push(h)}let u=xs(i,t)*8;$e(0,Math.min(4,u-c.length),c),$e(0,(8-c.length%8)%8,c);for(let d=236;c.length<u;d^=253)$e(d,8,c);let f=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((d,h)=>f[h>>>3]|=d<<7-(h&7)),new qr(i,t,f,s)}function kl(e,t){var d;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?rp(e):Array.isArray(e)?[bl(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=up(c,Yd[n],s,r,i,o),f=fp({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},a);return t!=null&&t.invert&&(f.data=f.data.map(h=>h.map(p=>!p))),(d=t==null?void 0:t.onEncoded)==null||d.call(t,f),f}function fp(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=sn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Zr=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),Jr=()=>l`<p>${m("reach.alone")}</p>`;function rn({label:e,link:t}){return l`<div class="invitation">
    <${Zr(t)?Jr:ei} link=${t} /><${ti} ...${{label:e,link:t}} />
  </div>`}function ti({label:e,link:t}){let n=O(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${m(o?"common.copied":"common.copy")}</button>
    </div>
  `}function ei({link:e}){let{size:t,data:n}=qt(()=>kl(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${m("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var mp=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],dp="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function Ml(){return l`
    <div class="masthead">
      <h1>${m("title")}</h1>
      <p>${m("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${dp} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${mp.map(pp)}
      </svg>
    </div>
  `}function pp([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${ni} name=${o}
      /></g>
    </g>
  `}function ni({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}var hp=45e3,Ap=3e3,Sl=e=>e.replace(/^http:\/\/|\/$/g,""),El=()=>C("host")||void 0;function Cl({server:e}){if(!(e!=null&&e.named_url))return null;let t=m("reach.or",{address:Sl(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Il({client:e}){let t=Ol(e,hp),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${m(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${m("reach.why")}</button>
    </div>
    ${n&&l`<${et} title=${m("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${m("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${m(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${Bl} ...${{client:e,report:t}} />
      <//>`}
  `}function P1({client:e}){let t=Ol(e,0);return t&&l`<${Bl} ...${{client:e,report:t}} />`}function Bl({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${Gt}
      legend=${m("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${Sl(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:El()})}
    />
  </div>`}function Ol(e,t){let[n,o]=w(null);return k(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var u;let a=El();if(!a&&!((u=e.state.server)!=null&&u.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,Ap))}return()=>(r=!1,clearTimeout(s))},[e]),n}var ko=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(ct.language,t),$p=({name:e,level:t})=>t?m("club.bot",{level:R("level",t)}):e,q1=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${Z}
    ><bdi>${$p(e)}</bdi></a
  >`,Ll=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${m("club.provisional")} title=${m("club.provisional")}>?</span>`}</span
  >`;function K1({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${m("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${gp} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${m("lobby.more")}</button>`}
  `}function gp({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=ko(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),u=s.some(({rating:A})=>A!==void 0),f=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:A})=>A===1).length>1,d=(r==null?void 0:r.reason)!=="closed"&&!(f&&s.every(({place:A})=>A===1)),h=[f?m("club.drawn"):(r==null?void 0:r.reason)==="closed"&&m("club.closed"),R("board.name",n),o==="people"?u&&m("club.rated"):R("club.kind",o)],p=[...s].sort((A,$)=>{var g,y;return((g=A.place)!=null?g:9)-((y=$.place)!=null?y:9)});return l`
    <a href=${J(e)} onClick=${Z}>
      <span class="names">
        ${p.map(A=>l`<span class=${q({winner:d&&A.place===1})}
              ><${$t}
                name=${de(A)}
              />${d&&A.place&&l`<small>${m(`place.${A.place}`)}</small> `}<bdi
                >${E(A)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map(A=>A&&` · ${A}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${yt(i)} onClick=${Z}>${m("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function vs({client:e}){let[t,n]=w(!1),{me:o}=e.identity;return k(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${m("who.you")}</span> <${Tl} player=${o} />
    </button>
    ${t&&l`<${oi} client=${e} close=${()=>n(!1)} />`}
  `:null}function oi({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((f,d)=>f.number-d.number),u=f=>(t(),Bt(e,f).then(d=>d&&(o==null?void 0:o())));return l`
    <${et} title=${m("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(f=>l`<button
              type="button"
              key=${f.number}
              aria-pressed=${f===i}
              onClick=${()=>u(f.name)}
            >
              <${Tl} player=${f} />
            </button>`)}
        ${s?l`<${Ht} focused name="" action=${m("who.play")} onName=${u} />`:l`<button type="button" onClick=${()=>r(!0)}>${m("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${Z}>${m("who.page",{name:i.name})}</a>`}
    <//>
  `}var Tl=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${Ll} player=${e} />`}`;function ks(e){var u;let[t,n]=w(null),[o,s]=w(""),[r,i]=w(!!C("rated")),{me:a}=e.identity,{server:c}=e.state;return k(()=>{let f=!0,d=e.identity.state.players.length>1?[]:Pe();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:d}).then(h=>f&&h.type==="ladder"&&n(h)),()=>{f=!1}},[a==null?void 0:a.token,c]),k(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(u=t==null?void 0:t.rungs)!=null?u:[],choose:s,rated:!!a&&r,setRated:a&&(f=>(P("rated",f?"on":""),i(f)))}}function Dl({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=w(!1),c=R("level",e),u=({level:f,won:d,lost:h},p)=>l`
    <li key=${f}>
      <button
        type="button"
        class=${d?"beaten":""}
        aria-pressed=${f===e}
        onClick=${()=>(o(f),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${R("level",f)}</span>
        <span class="about">
          ${R("ladder.about",f)}
          ${d+h>0&&l`<small>${m("ladder.record",{won:d,lost:h})}</small>`}
        </span>
        ${f===t&&l`<em>${m("ladder.next")}</em>`}
        ${d>0&&l`<${W} name="done" /><span class="unseen">${m("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${m("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${W} name="next" turned=${90} />
    </button>
    ${i&&l`<${et} title=${m("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${m("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(u)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${m("ladder.rated")}</label>`}
      <//>`}
  `}var yp=vt(46),wp={floes:{1:[],2:["SW"],3:["N","NE"]}},_p=(e,t)=>nt({x:58+e*50*1.5,y:66+t*Xt}),Ms=e=>l`<${Ct} board=${wp} id=${e} degrees=${0} />`,Be=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Ss=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,Nl=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Be(e,11,0,1.5)}
  </g>
`,bp={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Be("tent",36,e,1.2))} ${Be("hut",308,112,1.1)}
    ${Be("explorer-0",80,44,1.25)} ${Be("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Ms(1)}${Be("explorer-0",0,0,1.45)}</g>
    ${Ss("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${yp} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Ms(1)}${Be("explorer-0",0,0,1.4)}</g>
    </g>
    ${Ss("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Ms(3)}</g></g>
    ${Ss("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${_p(e,t+.05)}>${Ms(n)}</g>`)}
    ${Ss("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Be("explorer-0",286,66,1.4)}
    ${Nl("rope",272,168)} ${Nl("fish",133,44)}
  `};function Rl(){return l`
    <ol class="primer" aria-label=${m("primer.title")}>
      ${Object.entries(bp).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${m(`primer.${e}`)}</strong> <span>${m(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}var st=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${m(e)}</button>`,Lt=(e,t)=>t&&l`<${he}
    key=${e}
    label=${m(e)}
    question=${m(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var xp=24;function zl({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${m(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${et} title=${m("return.pick")} onClose=${s}><${vp} ...${{client:e,among:t,close:s}} /><//>`}
  `}function vp({client:e,among:t,close:n}){let[o,s]=w(""),r=ie(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:u})=>{var f;return!c&&((f=t==null?void 0:t.includes(u))!=null?f:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,u)=>c.localeCompare(u)),a=c=>()=>(n(),Bt(e,c));return l`
    ${!t&&l`<${Je} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,xp).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&m("return.nobody")}</p>
  `}function Es(e){return[kp,Mp,Sp,Ep,Cp,Ip,Op,Bp].map(t=>t(e))}var Oe=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function kp({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Oe(m(o.length>1?"offer.draw.agreed":"offer.draw",{names:lt(o.map(E))}),!s&&Lt("offer.accept",r),st(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function Mp({client:e,table:{view:t}}){var o;let n=st("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Oe(m("offer.paused"),n)}function Sp({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Oe(m(s,{name:E(t.seats[n])}),st("menu.lend",o))}function Ep({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Oe(m("notice.asking"),st("offer.withdraw",r));let i=m("offer.asked",{name:n.asked_by,bot:E(n)}),a=[Lt("offer.admit",s),st("offer.decline",s,{agree:!1})];return s&&Oe(i,a)})}function Cp({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Oe(R("notice",e.notice))}function Ip({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Oe(Pr(e))}function Bp({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${zl} key="back" ...${{client:e,among:s}} />`}function Op({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Oe(m("offer.bot_seat",{name:E(t.seats[s])}),l`<${si} ...${{client:e,seat:s}} />`)}function si({client:e,seat:t}){var f;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((f=e.state.table)!=null&&f.role.seats.length);async function c(d){let h=await ke(e,d);h&&(r==null||r(h))}let u=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?st(i,r&&u):l`<${Ht} name=${a?"":Mt()} action=${m(i)} onName=${c} />`}var Lp=[0,1,2];function Pl({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${q({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var f,d,h;let a=Fl(r),c=i===((h=(f=t.decision)==null?void 0:f.seat)!=null?h:(d=s.result)==null?void 0:d.winner),u=e.role.seats.includes(i);return l`
          <li class=${q({[`colour-${s.colours[i]}`]:!0,active:c,own:u})}>
            <${it} of=${s} seat=${i} />
            <span class="seat-line">
              <${an} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${ws} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${Tp} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${m("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,A)=>l`<span>${a[A]&&Ul(a[A])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function Tp({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=m("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${Lp.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function an({table:{view:e,role:t},seat:n}){var f;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},u=s!=null?s:(f=Object.entries(c).find(([,d])=>d))==null?void 0:f[0];return l`
    <span class="name">
      <bdi>${E(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${m("players.wins",{count:i})}>${i}</small>`}
      ${u&&l`<small class=${u}>${m(`players.${u}`)}</small>`}
    </span>
  `}function Cs({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${$t} name=${i} />${a}</span
            ><small>${m(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var ri=({counts:e})=>Fl(e).map(Ul),Ul=e=>l`<${$t} name=${e} label=${m(`item.${e}`)} />`;function Fl(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}var Dp=vt(48);function ii(e,t){let[n,o]=w(()=>new Map);return k(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function jl({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&xo(xt(t))} aria-hidden="true">
        ${t&&Np(t)}
      </svg>
      <bdi>${R("board.name",e)}</bdi>${" "}
      <small>${t&&m("board.size",Rp(t))}</small>
    </span>
  `}function Np(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${nt(j(e,t))}>
        <polygon points=${Dp} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${wt(r)})" />`)}
      </g>
    `})}function Rp(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var zp=[2,3,4];function Wl(e,t,n){var A,$;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=ai(a,o),u=ii(e,t),f=($=(A=u.get(`${c.board}`))==null?void 0:A.most_seats)!=null?$:1/0,d=Math.min(r,f),h=g=>l`<${Gt}
      legend=${g}
      options=${zp.filter(y=>y<=f).map(y=>[y,y])}
      value=${d}
      onPick=${i}
    />`,p=Hl(a,u,c,g=>s({...o,...g}));return{seats:d,chosen:c,askSeats:h,questions:p}}function Gl({client:e,server:t,options:n,change:o}){var u;let[s,[r,i]]=[ii(e,t),w("")],a=((u=s.get(r))==null?void 0:u.board.name)===n.board?r:n.board;async function c(f){await o(f)&&f.board&&i(`${f.board}`)}return Hl(t.offers,s,{...n,board:a},c)}function Hl(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${jl} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Rn(r,i)};return e.map(({name:r,values:i})=>l`<${Gt}
        legend=${R("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>Is(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var Is=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function ai(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&Is(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Rn(e,t){return e==="board"?R("board.name",`${t}`):!t||typeof t!="object"?R(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function Bs({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await ke(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${Ht}
    name=${t.seats[n].name}
    action=${m("common.save")}
    onName=${i}
  />`:st("menu.rename",()=>s(!0)):null}function Ql(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,i=s.seats.findIndex(({kind:A})=>A==="empty"),[a,c]=[t.may("add_bot",i),t.may("join",i)],[u,[f,d]]=[t.may("set_options"),w(!1)];async function h(A){let $=await ke(t,A);$&&(c==null||c($))}async function p(A){d(!0);let $=await(u==null?void 0:u({options:A}));return d(!1),$}return l`<div class="arrangements stack" aria-busy=${f}>
    <ul class="seats">
      ${s.seats.map(({name:A},$)=>A&&l`<${Pp} key=${A} ...${e} seat=${$} />`)}
    </ul>
    ${a&&l`<${Up} levels=${o.levels} onAdd=${a} />`}
    ${c&&r.seats.length>0&&l`<${Ht} key=${r.seats.length} label=${m("name.other")} name="" action=${m("seating.share")} onName=${h} />`}
    <h3>${m("seating.options")}</h3>
    ${u?l`<${Gl} ...${{client:t,server:o,change:p}} options=${s.options} />`:l`<p>${Fp(s.options).join(" ")}</p>`}
    <p class="quiet">${$s(s)}</p>
  </div>`}function Pp({client:e,table:t,seat:n}){var u;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((u=o.origin)==null?void 0:u.seats[n].name)&&E(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${it} of=${o} seat=${n} /><${an} table=${t} seat=${n} />
      <span class="actions">
        <${Bs} ...${{client:e,table:t,seat:n}} />
        ${c?Lt("menu.remove",r):st(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${m("seating.before",{name:a})}</small>`}
    </li>
  `}function Up({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${m("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${R("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${m("seating.add_bot")}</button>
    </div>
  `}function ql({options:e,seats:t,rated:n=[]},{offers:o}){let{board:s,rules:r,clock:i,hints:a,starter:c,...u}=e,f=Object.entries(u).filter(([d,h])=>o.some(p=>p.name===d&&!Is(p.values[0],h)));return[Rn("board",s),r===1&&Rn("rules",r),i&&m("seating.clock.short",{minutes:Kl(i)}),a&&m("new.hints"),n.length>1&&t.some(({player:d})=>d)&&m("seating.rated"),c==="vote"&&Rn("starter",c),...f.map(([d,h])=>Rn(d,h))].filter(Boolean).join(" · ")}var Kl=({seconds:e})=>Math.round(e/6)/10;function Fp({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[m("seating.board",{board:R("board.name",t)}),m(`seating.rules.${e}`),m(`seating.floes.${n}`),m(`seating.quick.${o}`),s!=="chosen"&&m(`seating.${s}`),r&&m("seating.clock",{minutes:Kl(r),increment:(c=r.increment)!=null?c:0}),i&&m("seating.fair_start"),a&&m("seating.hints")].filter(Boolean)}function Yl(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,[i,a]=w(null),[c,u]=gs(n),f=()=>a(null),d=r.owner&&s.seats.some(({kind:p})=>p==="empty"),h=s.options.starter==="vote"&&r.seats.length>0&&Xl(s);return l`
    <section class=${q({seating:!0,inviting:d})}>
      <h2>
        ${s.maker?m("seating.whose",{name:s.maker}):m("seating.heading",{code:s.code})}
      </h2>
      <${jp} ...${e} />
      <${Wp} ...${e} />
      ${d&&l`<${Il} client=${t} />`}
      <${Es} ...${e} />
      ${h?l`<${Hp} ...${e} />`:s.origin?l`<${Qp} ...${e} />`:l`<${Rl} />`}
      <footer>
        <div class="terms">
          <p class="quiet">${ql(s,o)}</p>
          <button
            class="plain square to-chat"
            aria-label=${c?m("chat.unread",{count:c}):m("chat.title")}
            onClick=${()=>a("chat")}
          >
            <${W} name="chat" />${c>0&&l`<span class="badge">${c}</span>`}
          </button>
          <button onClick=${()=>a("more")}>${m("lobby.rest")}</button>
        </div>
        <${Gp} ...${e} />
      </footer>
      ${i==="more"&&l`<${et} title=${m("seating.heading",{code:s.code})} onClose=${f}><${Ql} ...${e} /><//>`}
      ${i==="chat"&&l`<${et} title=${m("chat.title")} onClose=${f}
          ><div class="panel"><${ys} ...${{client:t,table:n,onSeen:u}} /></div
        ><//>`}
    </section>
  `}function Xl({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function jp({table:{view:e},server:t}){let n=Kt(t,"./");if(Zr(n))return l`<div class="way-in"><${Jr} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${ei} link=${Kt(t,J(e.code))} /></div>
      <p><span class="quiet">${m("seating.scan")}</span> <b>${o}</b></p>
      <${Cl} server=${t} />
    </div>
  `}function Wp({client:e,table:t}){let{view:n}=t,o=ks(e),s=i=>n.origin&&E(n.origin.seats[i]),r=n.seats.findIndex(({kind:i})=>i==="empty");return l`
    <ul class="company" aria-label=${m("new.seats")}>
      ${n.seats.map(({kind:i,level:a},c)=>{let u=c===r&&e.may("add_bot",c),f=a&&e.may("vacate",c),d=l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
          <${ni} name=${i!=="empty"&&re(n,c)} />
          ${u&&l`<path class="plus" d="M-10-29h20M0-39v20" />`}
        </svg>`;return l`
          <li key=${`${c} ${i}`} class=${i}>
            ${u?l`<button class="plain" onClick=${()=>u({level:o.level})}>
                    ${d}${m("seating.add_bot")}
                  </button>`:l`${d}${i==="empty"?l`<span class="unseen">${m("seating.empty")}</span>`:l`<${an} table=${t} seat=${c} />`}`}
            ${i==="empty"&&s(c)&&l`<small class="quiet">${m("seating.before",{name:s(c)})}</small>`}
            ${f&&l`<${dt} glyph="close" label=${m("seating.dismiss",{name:E(n.seats[c])})} onClick=${()=>f()} />`}
          </li>
        `})}
    </ul>
  `}function Gp({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,u]=w(0),f=e.may("join",s.findIndex(({kind:A})=>A==="empty"));if(f&&!o&&n.seats.length===0){let A=async(g="")=>{let y=await Bt(e,g);y&&f({...y,seat:void 0})},{me:$}=e.identity;return $?l`<div class="with-button">
          <${vs} client=${e} />
          <button
            class="primary"
            aria-label=${m("seating.sit_as",{name:$.name})}
            onClick=${()=>A()}
          >
            ${m("seating.sit")}
          </button>
        </div>`:l`<${Ht} primary name=${Mt()} action=${m("seating.sit")} onName=${A} />`}let d=e.may("start");if(!d){let A=a?m("seating.waiting.for",{name:a}):m("seating.waiting");return l`<p class="patience" role="status">
      ${Xl(t)?A:m("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap((A,$)=>A.name?[[$,l`<bdi>${E(A)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${Gt} legend=${m("new.starter")} options=${p} value=${c} onPick=${u} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>d({first:c})}>
      ${m(h?"vote.close":"seating.start")}
    </button>
  `}function Hp({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${m("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,u)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===u}
              onClick=${()=>{var f;return(f=e.may("vote",a))==null?void 0:f({best:u})}}
            >
              <bdi>${E(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${$t} name="bear" /><span role="status"
        >${m(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function Qp({client:e,table:{board:t,view:n}}){let[o,s]=w(null);k(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=xt(t);return l`<div
    class="board"
    role="img"
    aria-label=${m("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Nn} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function Vl(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Zl({href:e,name:t,label:n}){async function o(s){let r=C("password");!r||_e()||(s.preventDefault(),await Vl(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function Jl({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${m("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||C(`no_pin.${r.number}`))return null;let i=()=>(P(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let u=await e.query({type:"set_pin",token:r.token,pin:c});u.type==="refused"?s(u):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${m("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${m("pin.set")}</button>
      <button class="plain" onClick=${i}>${m("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${et} title=${m("pin.set")} onClose=${()=>n("")}>
        <p>${m("account.why_pin")}</p>
        <${tn} focused label=${m("account.pin")} action=${m("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&ft(o)}</p>
      <//>`}
  `}var tu={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},ci=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function eu(e,t,n){var u;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in tu?[tu[o]]:[];let a=[i!=null&&i.rope?"rope":[],ci(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(u=t.items[s])!=null&&u.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var Os={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[qp,Kp]=[50,10];function nu(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(u=>R("moment",u)!==u);if(!a)return"";let c=u=>nn(e,{step:"",seat:u},o);return m(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var Yp=({seats:e},{goal:t,seat:n})=>t in Os?m(`stakes.${t}`,{name:E(e[n])}):"";function cn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in Os?t:void 0}function ou({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ae);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var ln=(e,t)=>({...t,text:nu(e,t)});function zn(e,t=Date.now()){var f,d,h,p,A,$;let{view:n,story:o}=e,s=(f=Yo(o,t))==null?void 0:f.moment;if(n.result){let[g]=On(n),y=((d=n.places)==null?void 0:d.filter(S=>S===1).length)===1,[_]=Bn(n);return{text:_,kind:"result",seat:y?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=cn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<Os.win.weight;if(s&&!i&&nu(n,s))return ln(n,s);if(r)return{text:Yp(n,r),seat:r.seat,...Os[r.goal]};let{seat:a=0,at:c}=($=(A=n.game)==null?void 0:A.decision)!=null?$:{},u=E(n.seats[a]);return c?{text:m("caption.threat",{name:u}),kind:"threat",seat:a,weight:qp}:{...Xp(e,a),weight:Kp*Vp(e)}}var sb=(e,t)=>zn(e,t).weight;function Xp({board:e,view:t,story:{deed:n}},o){var u,f;let s=(n==null?void 0:n.kind)==="move"&&ci(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(u=n==null?void 0:n.item)!=null?u:[]].flat().join("."),i=R("caption",r)!==r,a=(f=i?n==null?void 0:n.seat:void 0)!=null?f:o;return{text:m(`caption.${i?r:"turn"}`,{name:E(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function Vp({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function su(e,{view:t,edition:n}){k(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Le(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return k(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?ou(e,t.past.step_count):(r=Yo(e.story,o))==null?void 0:r.moment}function li({table:e,rewind:t,bare:n}){let o=Le(e,t),s=t!=null&&t.past&&o?ln(e.view,o):zn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Mo} key=${s.text} view=${e.view} caption=${s} />`}function Mo({view:e,caption:{text:t,kind:n,seat:o}}){let s=n==="result"&&o!==void 0?"cup":Qc[n];return l`<span class="told" data-kind=${n}>
    ${s?l`<${on} name=${s} />`:o!==void 0&&l`<${it} of=${e} seat=${o} />`}
    <bdi>${t}</bdi>
  </span>`}function ru({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=ln(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Mo} ...${{view:e,caption:r}} /><${W} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${m("ending.best")}>
      <h3>${m("ending.best")}</h3>
      ${o}
    </div>`}var iu=12,Zp=9,Jp=38;function mi({table:e,rewind:t}){var d,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Le(e,t),t==null?void 0:t.past],c=(d=a==null?void 0:a.game)!=null?d:o.game;if(!c)return null;let u=a||s.seats.length>0?void 0:cn(e),f=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${f!==void 0&&l`<${di} board=${n} journeys=${r.journeys} colour=${o.colours[f]} />`}
    ${(u==null?void 0:u.goal)==="win"&&cu(n,c,u.seat).map(A=>l`<g transform=${nt(A)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(u==null?void 0:u.step_count)===o.step_count&&l`<${au} board=${n} way=${(p=u.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${eh(n,c,i)}</g
      >`}
  </g>`}function di({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*Zp,i=o.map(c=>j(e,c)).map(({x:c,y:u})=>({x:c+r/2,y:u+r})),a=Ot(th(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${lu(i[0],s+1)}
    </g>`})}function th(e){let[t,n=t]=e.slice(-2),o=Jp/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function eh(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(d=>j(e,d)),[c,u]=[a[0],a[a.length-1]],f=d=>l`<polyline class="streak ${d}" points=${Ot(a)} />`;switch(n){case"win":case"camp":return[f("gold"),Pn(u,"gold"),n==="win"&&Ls(u,"cup")];case"bear":return[f("alarm"),Pn(u,"alarm"),ui(c,u,"bear")];case"flight":return[f("alarm"),Pn(u,"foam"),Ls(c,"paw")];case"airlift":return[f("air"),Pn(c,"alarm"),ui(c,u,"helicopter")];case"ride":return[f("foam"),Pn(u,"foam"),ui(c,u,"wave")];case"block":return cu(e,t,s).slice(0,1).map(d=>[Pn(d,"alarm"),Ls(d,"barrier")]);case"lead":return t.explorers[o].map(d=>Ls(j(e,d),"crown"));case"missed":return l`<${au} board=${e} way=${i} />`}}function au({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>j(e,h));if(a.length===0)return null;let[c,[{x:u,y:f}]]=[Ot(a),a],d=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${nt(a[a.length-1])} />
      ${t.length>1&&lu({x:u-30+34*d,y:f-30},i+1)}
    </g>`})}var cu=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>j(e,o)).sort((o,s)=>o.x-s.x),lu=(e,t)=>l`<g transform=${nt(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Pn=(e,t)=>l`<g transform=${nt(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:iu},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/iu})" />`)}
    </g></g
  >`,fi=({x:e,y:t})=>({x:e,y:t-44}),Ls=(e,t)=>l`<g transform="${nt(fi(e))} scale(0.75)"
    ><g class="popping"><${Ln} name=${t} /></g
  ></g>`,ui=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":Ee(fi(e)),transform:Ee(fi(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${Ln} name=${n} /></g
  ></g>`;var[Un,Eo,pi,uu]=[1080,48,210,88],So=Un-2*Eo;async function mu(e){var a;let t=document.createElement("div");Kn(l`<${nh} table=${e} />`,t);let n=new XMLSerializer().serializeToString(t.children[0]);Kn(null,t);let o=new Image;o.src=`data:image/svg+xml,${encodeURIComponent(n)}`,await o.decode();let{width:s,height:r}=o,i=Object.assign(document.createElement("canvas"),{width:s,height:r});(a=i.getContext("2d"))==null||a.drawImage(o,0,0),i.toBlob(c=>{if(!c)return;let u={href:URL.createObjectURL(c),download:`iceflow-${e.view.code}.png`};Object.assign(document.createElement("a"),u).click()})}function nh({table:{board:e,view:t,story:n}}){var g;let{game:o,colours:s,figures:r,result:i,ended:a}=t,[c,u]=[Dn(t),xt(e)],f=Math.min(So*u.height/u.width,So),d=f*u.width/u.height,h=Math.round(pi+f+Eo+uu*Math.ceil(c.length/2)+Eo/2),p=a&&new Date(a).toLocaleDateString(ct.language,{dateStyle:"long"}),[A]=Bn(t),$=[...document.styleSheets].flatMap(y=>[...y.cssRules]);return l`<svg class="souvenir" width=${Un} height=${h} lang=${ct.language}>
    <style>
      ${$.map(({cssText:y})=>y).join("")}
    </style>
    <${go} />
    <rect width=${Un} height=${h} />
    <text class="small" x=${Un/2} y="64">${[m("title"),p!=null?p:[]].flat().join(" · ")}</text>
    <text class="large" x=${Un/2} y="162" font-size=${fu(A,So,84)}>${A}</text>
    <svg x=${(Un-d)/2} y=${pi} width=${d} height=${f}>
      <${Nn} ...${{board:e,game:o,colours:s,figures:r}} latest=${[]}>
        <${di} board=${e} journeys=${n.journeys} colour=${s[(g=i==null?void 0:i.winner)!=null?g:0]} />
      <//>
    </svg>
    ${c.map(({place:y,name:_,colour:S=0,figure:v},L)=>{let[T,H]=[Eo+L%2*So/2,pi+f+Eo+uu*(L>>1)];return l`<g transform="translate(${T} ${H+30})">
        ${y===1&&(i==null?void 0:i.winner)!==void 0?l`<g transform="translate(55 -4)"><${Ln} name="cup" /></g>`:l`<text class="small" x="55" y="10">${m(`place.${y}`)}</text>`}
        <use href="#${de({colour:S,figure:v})}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${fu(_,So/2-190,42)}>${_}</text>
      </g>`})}
  </svg>`}function fu(e,t,n){var s;let o=document.createElement("canvas").getContext("2d");return o&&(o.font=`bold ${n}px system-ui, sans-serif`),n*Math.min(1,t/((s=o==null?void 0:o.measureText(e).width)!=null?s:t))}function du(e,{view:t,role:{seats:n}}){let[o,s]=w(null),r=t.result&&n.length===1?n[0]:void 0;return k(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let u of[{brief:!0},{early:!0},null]){let f=await e.query({...a,...u});if(!i)return;if(f.type!=="debrief")return s(d=>d&&{...d,pending:!1});s({debrief:f,pending:!!u})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function pu({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=zt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},u=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${u}>
    ${m("coach.next",{level:R("level",o)})}
  </button>`}function hu({client:e,view:t,seat:n,debrief:o,pending:s}){var g;let{worst:r,missed:i,turns:a,luck:c,stand_ins:u=[]}=o,[f,d]=zt(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(g=r==null?void 0:r.step_count)!=null?g:0},A=()=>d(()=>e.make({type:"branch",...p,name:h,seat:n},...u)),$=r?m("coach.worst",{...r,turn:r.own_turn}):a&&!i&&m("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${m("coach.missed")}</span><a class="button" href=${Da(i)} onClick=${Z}>${m("coach.missed.find")}</a></div>`}
      ${$?l`<div class="offer"><span>${$}</span>${r&&l`<button disabled=${f||!e.connected} onClick=${A}>${m("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${m("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${oh(c)}</p>`}
    </div>
  `}function oh({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?m("coach.luck",{draws:n(e)}):m("coach.luck.dealt",{draws:n(e),deal:n(t)})}function Au({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=w(!1);k(()=>{r&&o&&ee(J(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(u,f,d="")=>l`<a class="button ${d}" href=${u} onClick=${Z}>${m(f)}</a>`;return[o?c(J(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${m("ending.rematch")}</button>`,s&&c(yt(s),"event.standings","primary"),c("./","ending.lobby")]}function $u({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Tn} rows=${Dn(s)} />
    ${r&&l`<div class="actions climbing"><${pu} ...${n} /></div>`}
    <${ru} ...${{table:t,rewind:o}} />
    ${n&&l`<${hu} ...${n} />`}
    ${t.role.seats.length>0&&l`<${Jl} client=${e} />`}
    <div class="actions">
      <button onClick=${()=>mu(t)}>${m("ending.picture")}</button>
      <${Co} code=${s.code} />
    </div>
  `}var Co=({code:e})=>l`<${Zl}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${m("table.record")}
  />`;function ge({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>j(e,h));!n&&o&&r.push(Et(r[r.length-1],wt(o),Xt*.8));let[i,a]=r,[c,u]=r.slice(-2),f=Et(u,hi(c,u),-26),d=Ot([Et(i,hi(i,a),24),...r.slice(1,-1),f]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${d} />
      <polyline points=${d} />
      <path d="M0-10 10 8H-10z" transform="${nt(f)} rotate(${hi(c,u)})" />
    </g>
  `}var hi=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;var sh=["station","drift","move","flee"],rh=["station","airlift","place","move","flee"];function gu({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Tt(e,{origin:t,turned:n}){return e.filter(o=>o.to&&o.at===t&&(o.kind!=="place"||o.turned===n))}function un(e,t){let{origin:n,target:o}=t;if(o)return Tt(e,t).filter(r=>r.to===o);let s=e.filter(({kind:r})=>r==="take").length<=3;return e.filter(({at:r,kind:i})=>!rh.includes(i)&&(r===n||!n&&i==="take"&&s))}function yu(e,t){let n=Tt(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Ai(e,t,n){let[o,...s]=Tt(e,t).filter(a=>a.to===n);if(!o)return{selection:ih(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Io(t,1)};let i=sh.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}var Ts=(e,t)=>({...fn(e),origin:t});function Io(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function fn({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function wu({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,u)=>(o+u)%e.length).filter(c=>e[c].includes(n)),i=r[s?r.indexOf((a=s.seat)!=null?a:-1)+1:0];return i!==void 0||!s&&n in t?{at:n,seat:i}:void 0}function ih(e,t,n){let{origin:o,fixed:s,missed:r,walkers:i}=t;if(n===o)return fn(t);let a=(u="")=>(i==null?void 0:i.includes(u))||e.some(({at:f,kind:d})=>f===u&&d==="move"),c=!a(o)||a(n)||n===r;return!s&&c&&(a(n)||e.some(({at:u})=>u===n))?Ts(t,n):{...t,target:void 0,missed:n}}var[Ds,$i]=[13,16];function _u({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(c=>e[c]),r=s.length>1?0:7,i=r+s.length*(Ds+$i)+8,a=4-i/2;return s.length>0&&l`
      <g transform="translate(0 ${o})">
        <g class=${q({price:!0,toll:t,lacking:n})}>
          <rect x=${-i/2} y="-11" width=${i} height="22" rx="8" />
          ${r>0&&l`<path d="M${a+1} 0h4" />`}
          ${s.map((c,u)=>{let f=a+r+u*(Ds+$i);return l`<text x=${f+Ds/2} y="7">${e[c]}</text
              ><use href="#${c}-due" x=${f+Ds+$i/2} />`})}
        </g>
      </g>
    `}var bu=vt(49);function xu({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var T,H,U,X,G,Q;let{origin:a,target:c,turned:u,fixed:f}=o,d=i?[]:Tt(n,o),h=i?[]:un(n,o),p=(T=t.decision)==null?void 0:T.drawn,A=a?[]:n.filter(({kind:M})=>M==="move").map(M=>M.at),$=s!=null?s:c?h[0]:void 0,g=$?[$]:h.filter(({side:M})=>M),y=a&&(r||f||d.some(({kind:M})=>M==="move")),_=(M,F)=>l`<${Vt} ...${{board:e,hex:M}}>${F}<//>`,S=(M,F=t.floes[M].turned)=>l`<${Ct} board=${e} id=${t.floes[M].id} degrees=${F*60} />`;function v({kind:M,at:F=""}){return M==="divert"?l`<use class="ghost" href="#bear" y="-8" />`:M==="drift"&&F in t.floes&&l`<g class="ghost">${S(F)}</g>`}let L=l`<path
    class="peril"
    d=${Ze("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${y&&l`<${ah} board=${e} lit=${i!=null?i:[a,...d.map(({to:M})=>M),...(H=$==null?void 0:$.exposed)!=null?H:[]]} />`}
    ${[...new Set(A)].map(M=>_(M,Dt("ready")))}
    ${d.map(M=>{let F=q({aim:!0,picked:M.to===($==null?void 0:$.to),chase:M.kind==="divert"});return _(M.to,[v(M),Dt(F)])})}
    ${($==null?void 0:$.spin)&&_($.at,S((U=$.at)!=null?U:"",$.turned))}
    ${_((X=t.decision)==null?void 0:X.at,Dt("danger"))} ${!f&&_(a,Dt("selected"))}
    ${p&&!a&&_(c,l`<${Ct} board=${e} id=${p.id} degrees=${u*60} /><${Ie} items=${p.items} />${Dt("selected")}`)}
    ${g.map(M=>l`<${ge} board=${e} ...${M} look=${M.kind==="divert"?"chase":""} />`)}
    ${$&&l`<${gi} board=${e} way=${$} />`}
    ${ch(d,$).map(M=>l`<${Fn} ...${{board:e,game:t,way:M}} />`)}
    ${($!=null&&$.airlift?[(G=$.to)!=null?G:$.at]:(Q=$==null?void 0:$.exposed)!=null?Q:[]).map(M=>_(M,L))}
  `}function Vt({board:e,hex:t,children:n}){return t?l`<g transform=${nt(j(e,t))}>${n}</g>`:null}var Dt=e=>l`<polygon class="ring-casing" points=${bu} /><polygon
      class="ring ${e}"
      points=${bu}
    />`;function ah({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=xt(e),i=[...new Set(t)].map((a="")=>`M${vt(50,j(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Fn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var p;let[{rope:i,fish:a,bear:c},u]=[(p=t.items[n])!=null?p:{},t.floes[n]],[f,d]=[t.explorers.some(A=>A.includes(n)),i||a];return l`<${Vt} board=${e} hex=${n}>
    <${_u} ...${{cost:o,tolls:s,lacking:r,y:c||f?d?1:14:d?-14:0}} />
    ${u&&l`<g transform="rotate(${u.turned*60})"><${Gr} board=${e} id=${u.id} /></g>`}
  <//>`}function gi({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Vt} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${Ie} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function ch(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function vu({board:e,game:t,line:n,look:o="advised"}){let s=(u,f)=>l`<${Vt} ...${{board:e,hex:u}}>${f}<//>`,r=n.filter(({kind:u})=>u!=="end");function i({kind:u,at:f="",to:d,spin:h,turned:p}){let A=t.floes[f];if(!A||!["drift","rotate"].includes(u))return null;let $=l`<${Ct}
      board=${e}
      id=${A.id}
      degrees=${(p!=null?p:A.turned)*60}
    />`;return u==="drift"?s(d,l`<g class="ghost">${$}</g>`):s(f,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${$}</g
        ><path class="spin" d=${Ze(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(u){let{at:f,to:d,path:h,gain:p}=u;return h?l`<${ge} board=${e} ...${u} look=${o} />`:s(d!=null?d:f,[!p&&Dt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${Ie} items=${p} alone
        /></g>`])}function c({at:u,to:f,gain:d},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===u).length,[A,$]=d?[-44,8]:[-34+24*p,-24-12*p];return s(u!=null?u:f,l`<g class="order ${o}" transform="translate(${A} ${$})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(u=>u.kind==="drift"&&i(u))} ${r.map(a)}
      ${r.map(u=>u.kind==="rotate"&&i(u))}
      ${r.map(u=>l`<${gi} board=${e} way=${u} />`)}
      ${r.map(u=>{var f;return Object.keys((f=u.cost)!=null?f:{}).length>0&&u.at&&l`<${Fn} ...${{board:e,game:t}} way=${{to:u.at,...u}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function ku({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let u=`trail colour-${t[s]}`,f=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return f?l`<${ge} ...${{board:e,to:i,side:a,look:u}} path=${f} />`:l`<${Vt} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Dt(u)}<//
    >`})}var Mu={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var Su=["visibilitychange","click","keydown"],lh=6;function Eu(e){let t=Qo().awake!=="off"&&e;k(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?uh():fh(),s=()=>{document.hidden||n().catch(()=>{})};return s(),Su.forEach(r=>document.addEventListener(r,s,!0)),()=>{Su.forEach(r=>document.removeEventListener(r,s,!0)),o()}},[t])}function uh(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function fh(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(Mu)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>lh&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}var Zt=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[Ns,Rs,zs,Cu,mh]=[523,659,784,1047,1175],Iu={turn:Zt([zs,mh],.12,{wave:"sine",seconds:.5,volume:.15}),step:Zt([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...Zt([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...Zt([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:Zt([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:Zt([Ns,Rs,zs,Cu],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...Zt([Ns,Ns,Rs,zs,Rs],.14,{wave:"triangle",seconds:.25,volume:.2}),...Zt([Ns,Rs,zs,Cu],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>Zt([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:Zt([392,370,330],.22,{wave:"triangle",seconds:.45,volume:.16}),block:Zt([220,165],.1,{wave:"square",seconds:.16,volume:.07})},dh=.008;function Bu(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,u]=[e.currentTime+r,e.currentTime+r+i],[f,d]=n==="noise"?hh(e,i):ph(e,n),h=e.createGain();d.frequency.setValueAtTime(o,c),d.frequency.exponentialRampToValueAtTime(s,u),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+dh),h.gain.exponentialRampToValueAtTime(a/50,u),d.connect(h),h.connect(e.destination),f.start(c),f.stop(u)}}function ph(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function hh(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var Ou,Ah=(Ou=window.AudioContext)!=null?Ou:Reflect.get(window,"webkitAudioContext"),ce;function $h(){return ce!=null||(ce=new Ah),ce.resume(),ce}for(let e of["click","keydown"])addEventListener(e,$h,{capture:!0});function jn(e){(ce==null?void 0:ce.state)==="running"&&ct.sound!=="off"&&Bu(ce,Iu[e])}var Lu=()=>jn("turn");function Tu({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var gh=60;function Du({colour:e}){let t=Array.from({length:gh},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>Ce(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var yh=["cheer","heart","gasp","laugh","bear"],wh=.618;function yi({client:e,table:t}){return yh.map(n=>l`<button
        class="reaction"
        title=${m(`reaction.${n}`)}
        disabled=${!Xo(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${on} name=${n} label=${m(`reaction.${n}`)} />
      </button>`)}function Nu({table:{reactions:e}}){var n,o;let t=O((o=(n=e[e.length-1])==null?void 0:n.number)!=null?o:0).current;return l`<div class="floating" aria-hidden="true">
    ${e.filter(({number:s})=>s>t).map(({kind:s,number:r})=>l`<span
            key=${r}
            data-kind=${s}
            style=${{left:`${5+80*(r*wh%1)}%`}}
            ><${on} name=${s}
          /></span>`)}
  </div>`}var _h=["missed","block"];function Ru(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Le(e),cn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;Ps(n.code,o,()=>{let u=o[o.length-1];u&&n.game&&!i&&eu(t,n.game,u).forEach(jn)}),Ps(n.code,i,()=>i&&jn("win")),Ps(n.code,s,()=>s&&_h.includes(s.kind)&&jn(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;Ps(n.code,a,()=>a&&jn("stakes"))}function Ps(e,t,n){let o=O("");k(()=>{o.current===e&&n(),o.current=e},[e,t])}function zu({client:e,table:t,rewind:n}){var p;let{view:o,role:s}=t;su(e,t),Ru(t);let r=Le(t,n),[i,a]=[s.seats.length>0,(p=o.result)==null?void 0:p.winner],c=r&&o.result&&!n.past,u=s.seats.length===1&&s.seats[0]===a;function f(){var $;if(c)return{...zn(t),...u&&{text:m("ending.you_won")}};if(n.past)return r&&ln(o,r);let A=($=cn(t))==null?void 0:$.goal;return r||A==="win"||A&&!i?zn(t):void 0}let d=f(),h=c&&a!==void 0&&(u||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${(d==null?void 0:d.text)&&d.kind!=="hope"&&l`<${Mo} key=${d.text} ...${{view:o,caption:d}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${d==null?void 0:d.text}</p>
    <div class="over-the-page">
      ${!i&&l`<${Nu} table=${t} />`}
      ${c&&On(o).length>0&&l`<div class=${q({ceremony:!0,ours:u})} aria-hidden="true">
          <h2><bdi>${d==null?void 0:d.text}</bdi></h2>
          <${Tn} rows=${Dn(o).map(A=>({...A,player:void 0}))} />
        </div>`}
      ${h&&l`<${Du} colour=${o.colours[a]} />`}
    </div>
  `}var bh=["opens","prepares"];function Pu(e,{view:t,steps:n},o,s){var h,p,A;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),u=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:$},g)=>$===a.steps[g].step),f=r&&r.undos===t.undos&&(c===0||u);async function d(){let $={count:o,undos:t.undos};i($);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===$?{...$,answer:g}:y)}return k(()=>{r&&!f&&i(null)},[r,f]),k(()=>{s&&d()},[s&&o]),{ask:d,asked:!!f,answer:f?r.answer:void 0,done:c,line:f&&((A=a==null?void 0:a.choices)==null?void 0:A.slice(c))||[]}}function Us({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);k(()=>{var f;r&&((f=c.current)==null?void 0:f.scrollIntoView({block:"nearest"}))},[r]);function u(){if((r==null?void 0:r.type)==="refused")return ft(r);if((r==null?void 0:r.type)!=="advice")return m("study.thinking");let f=r.steps.slice(i).map(d=>{var h,p;return Pc(e,d,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${m("study.advice",{steps:f.join(m("list.clause"))})}${" "}<strong
        >${xh(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${u()}</p>`:l`<button onClick=${o}>${a}</button>`}function xh({seats:e},t=[]){let n=t.filter(({kind:o})=>R("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>m(`merit.${o}${bh.includes(o)&&!i?".free":""}`,{to:s,name:E(e[r]),items:Ut(i!=null?i:{})}));return n.length?m("coach.why",{merits:n.join(m("coach.and"))}):m("coach.no_merit")}var Fs=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),Wn=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,js=(e,{percents:t=[]})=>lt(t.map((n,o)=>`${E(e.seats[o])} ${n}%`));var[wi,mn,Uu,_i,bi]=[300,84,30,9,14],vh=7;function Fu({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var A;let r=t.length-1,i=$=>$/(r||1)*wi,a=$=>(1-$)*mn,c=Fs(t,o),u=i(1),f=(A=[1,2,5,10,20,50,100].find($=>r/$<=vh))!=null?A:100,d=t.flatMap(({seat:$},g)=>$!==void 0&&Wn(t,g)%f===0?g:[]);function h($){var v;let g=t.map(L=>L.step_count),[y,_]=[g.filter(L=>L<o).pop(),g.find(L=>L>o)],S={ArrowLeft:y,ArrowDown:y,ArrowRight:_,ArrowUp:_,Home:g[0],End:g[r]};$.key in S&&($.preventDefault(),s((v=S[$.key])!=null?v:o))}let p=$=>l`
    <g class="colour-${e.colours[$]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[$])}`).join(" ")}
      />
      <use
        href="#${re(e,$)}"
        transform="translate(${i(c)} ${a(t[c].chances[$])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-Uu} ${-_i} ${wi+Uu+_i} ${mn+_i+bi}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${m("study.after",{turn:Wn(t,c)})}: ${js(e,t[c])}"
      onKeyDown=${h}
      aria-label=${m("study.chart")}
    >
      ${t.map(({step_count:$,seat:g},y)=>g!==void 0&&n.includes($)&&l`<rect class="turning" x=${i(y-1)} width=${u} height=${mn} />`)}
      ${[0,.5,1].map($=>l`<path class="level" d="M0 ${a($)}H${wi}" /><text x="-6" y=${a($)+3}>${$*100}%</text>`)}
      <text x="-6" y=${mn+bi-2}>${m("study.turn")}</text>
      ${d.map($=>l`<text class="tick" x=${i($)} y=${mn+bi-2}>${Wn(t,$)}</text>`)}
      <path class="now" d="M${i(c)} 0V${mn}" />
      ${e.seats.map(($,g)=>p(g))}
      ${t.map(({step_count:$},g)=>l`<rect class="target" x=${i(g)-u/2} width=${u} height=${mn} onClick=${()=>s($)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map(($,g)=>{var y;return l`<li><${it} of=${e} seat=${g} /><bdi>${E($)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function ju(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return k(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(u=>u.type==="analysis"&&o(u))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function Wu({view:e,analysis:{standings:t},count:n}){var r;let o=t[Fs(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${m("study.chances")}: ${js(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${m("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${it} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function xi({standings:e,turning_points:t}){return t.map(n=>{var f;let o=e.findIndex(d=>d.step_count===n&&d.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,u]=[(f=s.percents)==null?void 0:f[a],r[a]];return{start:s.step_count,turn:Wn(e,o),seat:i,swung:a,from:c,to:u}})}function Gu({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=xi(t).map(({start:i,turn:a,seat:c,swung:u,from:f,to:d})=>{let[h,p]=[E(e.seats[c]),E(e.seats[u])],A={turn:a,player:h,name:p,before:`${f}%`,after:`${d}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${it}
            of=${e}
            seat=${c}
          />${m(c===u?"study.swing":"study.swing.other",A)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${m("study.title")}>
      <${Fu} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${m("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var kh=600;function Hu({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=qt(()=>{let i=Math.max(e.length-kh,en(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ae(a)).reverse().map(({played:a,count:c})=>{var f;let u=(f=a.seat)!=null?f:0;return l`
          <li
            key=${c}
            class=${q({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${it} of=${t} seat=${u} />
            <span><bdi>${nn(t,a,c)}</bdi> ${In(a)}</span>
          </li>
        `})},[e,n,o,t.seats,ct.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${m("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${m("step.quick_start")}</li>`}
  </ol>`}var Mh=900,[Sh,Eh]=[1600,2600];function Qu(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[u,f]=w(null),d=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function A(y,_){let S=y;for(;S>0&&n[S-1]&&!ae(n[S-1]);)S+=_;return Math.max(S,0)}let $=()=>Math.max(A(h+1,1),en(t,n)),g=()=>A(A(h,-1)-1,-1);return k(()=>{if(d&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),d)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(_=>y&&_.type==="past"&&i(_)),()=>{y=!1}},[d||h,t.undos]),k(()=>{if(!a||d||(r==null?void 0:r.step_count)!==h)return;let y=u&&$()>u.to,_=y?Eh:h===(u==null?void 0:u.from)?Sh:Mh,S=setTimeout(()=>p(y?1/0:$()),_);return()=>clearTimeout(S)},[a,o,r]),{past:d?null:r,live:d,count:h,playing:a,later:$,earlier:g,go:(y,_=!1)=>(p(y),c(_),f(null)),replay:(y,_)=>(p(y),c(!0),f({from:y,to:_}))}}function qu({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${dt} glyph="back" label=${m("rewind.back")} onClick=${()=>r(s())} />
      <${dt}
        glyph=${n?"pause":"play"}
        label=${m(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${m("rewind.slider")}
        onInput=${St(c=>r(Number(c)))}
      />
      <${dt}
        glyph="next"
        label=${m("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function Ws({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}function Gs(e,t,n,o){let s=vi(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Mi(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Ku(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Mi(e,{...t,x:o,y:s})}function ki(e,t,{x:n,y:o}){return Mi(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Mi(e,t){return{...t,x:vi(t.x,e.x,e.x+e.width-t.width),y:vi(t.y,e.y,e.y+e.height-t.height)}}var vi=(e,t,n)=>Math.min(Math.max(e,t),n);var Ci=8,Ch={x:.5,y:.5};function Xu(e){let[t,n]=w(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[u,f]=[o.points.get(c.pointerId),Si(c)],d=(p=[...o.points].find(([A])=>A!==c.pointerId))==null?void 0:p[1];if(!u||!(d||s)||!o.dragged&&!d&&Ei(u,f)<Ci)return;o.dragged=!0,o.points.set(c.pointerId,f);let h=c.currentTarget.getBoundingClientRect();if(d){let A=Ei(f,d)/Math.max(Ei(u,d),1);n($=>Gs(e,$,A,Yu(h,d)))}else{let A={x:(f.x-u.x)/h.width,y:(f.y-u.y)/h.height};n($=>Ku(e,$,A))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,Si(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let u=Yu(c.currentTarget.getBoundingClientRect(),Si(c));n(f=>Gs(e,f,Math.exp(-c.deltaY/300),u))}},look:c=>n(u=>ki(e,u,c)),showAll:()=>n(e),toggle:c=>n(s?e:ki(e,Gs(e,e,2,Ch),c))}}var Si=e=>({x:e.clientX,y:e.clientY}),Ei=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Yu=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});function Vu(e,t,{canLift:n,onLift:o,onPoint:s,onDrop:r}){let[i,a]=w(void 0),c=O(null),u=O(void 0),f=O(!1);function d({clientX:A,clientY:$,currentTarget:g}){let y=g.getBoundingClientRect(),_=t.width/y.width;return{x:t.x+(A-y.x)*_,y:t.y+($-y.y)*_}}function h(){var A;(A=u.current)!=null&&A.over&&s(),u.current=void 0,a(void 0)}return{carried:i,piece:c,handlers:{onPointerDown(A){h(),f.current=!1;let $=zr(e,d(A));A.isPrimary&&!A.button&&n($)&&(u.current={down:A,from:$})},onPointerMove(A){var L;if(!u.current)return;if(!A.buttons)return h();A.stopPropagation();let{down:$,from:g,over:y}=u.current,_=Math.hypot(A.clientX-$.clientX,A.clientY-$.clientY);if(!y&&_<Ci)return;let S=d(A),v=u.current.over=zr(e,S);(L=c.current)==null||L.setAttribute("transform",nt(S)),y?v!==y&&s(v):(A.currentTarget.setPointerCapture(A.pointerId),a(g),o(g))},onPointerUp(A){let[{from:$="",over:g=""}={},{x:y,y:_}]=[u.current,d(A)],S=y>t.x&&y<t.x+t.width&&_>t.y&&_<t.y+t.height;h(),f.current=!!g,g&&g!==$&&S&&r($,g)},onPointerCancel:h,onClickCapture(A){f.current&&A.detail&&A.stopPropagation()}}}}function Zu({board:e,game:t,choices:n,opens:o,preview:s}){var a;let r=(c,u)=>l`<${Vt} ...${{board:e,hex:c}}>${u}<//>`;if(s){let c=(a=o[s.step])!=null?a:[];return[c.map(({to:u})=>r(u,Dt("opened"))),c.map(u=>l`<${ge} board=${e} ...${u} look="opened" />`),c.map(u=>l`<${Fn} ...${{board:e,game:t,way:u}} />`)]}return[...new Set(Object.values(o).flatMap(c=>c.map(({to:u})=>u)))].map(c=>{let u=n.filter(({step:d})=>{var h;return(h=o[d])==null?void 0:h.some(({to:p})=>p===c)}),f=u.map(({spin:d,side:h="N"},p)=>l`<g class="sign" transform="translate(${(p-(u.length-1)/2)*30} 36)"
          ><circle r="16" /><path
            d=${Ze(d==="cw"||d==="ccw"?d:"arrow")}
            transform="rotate(${wt(h)})"
        /></g>`);return r(c,[Dt("opened"),f])})}function Ju({board:e,game:t,hex:n,why:o}){var d;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:Ih,[c,u]=((d=r==null?void 0:r.split(" "))!=null?d:[n,n]).map(h=>j(e,h)),f=Ze("close");return l`
    ${s&&l`<${ge} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Fn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${nt({x:(c.x+u.x)/2,y:(c.y+u.y)/2})}>
      <circle r="14" /><path d=${f} transform="scale(0.8)" />
    </g>
  `}var Ih={};var tf={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},Bh={n:1,p:-1};function ef(e,t,n,o){var a;if(o in tf){let[c,u]=tf[o],f=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+u);return e.includes(f)?f:n}let s=Bh[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var Oh=vt(50);function nf({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,children:a}){let{selection:c,preview:u,opens:f,look:d,why:h}=r,p=Object.keys(e.hexes),[A,$]=w(p[Math.floor(p.length/2)]),g=O(null),y=d?{choices:r.ways,selection:{origin:d.at,target:d.target,turned:0}}:{choices:s,selection:c},_=yu(y.choices,y.selection),S=Tt(y.choices,y.selection),{carried:v,piece:L,handlers:T}=Vu(e,i.sight,r),[H,U]=Lh(),X=i.sight.width/i.sight.height,G=Math.floor(Math.min(U.width,U.height*X));function Q(z){var pt;if(z.ctrlKey||z.metaKey||z.altKey)return;let rt=ef(p,_,A,Ws(z));if(rt)((pt=g.current)==null?void 0:pt.querySelector(`[data-hex="${rt}"]`)).focus(),i.look(j(e,rt)),r.onPoint(rt);else if(z.key==="Enter"||z.key===" ")r.onTap(A);else return;z.preventDefault()}let M=({pointerType:z,target:rt})=>z==="mouse"&&!v&&r.onPoint(rt.dataset.hex);function F(){var pt,I;let z=v&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[v];if(z)return l`<${Ct} board=${e} id=${z.id} degrees=${z.turned*60} />`;let rt=`#${re(t,(I=(pt=n.decision)==null?void 0:pt.seat)!=null?I:0)}`;return v&&l`<use href=${rt} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${H} class="board-area" style=${{"--shape":X}}>
      <div
        class=${q({board:!0,looking:d})}
        style=${{width:`${G}px`,height:`${Math.round(G/X)}px`,"--legible":pl(i.sight,G)}}
        ...${i.handlers}
      >
        <${Nn}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${xu}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${!r.barred&&l`<${Zu} ...${{board:e,game:n,choices:s,opens:f,preview:u}} />`}
          ${c.missed&&l`<${Ju} ...${{board:e,game:n,why:h}} hex=${c.missed} />`}
          ${a}
        <//>
        <svg
          ref=${g}
          viewBox=${xo(i.sight)}
          role="group"
          aria-label=${m("board.label")}
          ...${{onKeyDown:Q,onPointerOver:M,...T}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(z=>l`
              <polygon
                key=${z}
                class=${q({hex:!0,marked:_.has(z)})}
                data-hex=${z}
                points=${Oh}
                transform=${nt(j(e,z))}
                role="button"
                tabindex=${z===A?0:-1}
                aria-label=${Dc(e,n,t.seats,z,S.filter(({to:rt})=>rt===z),!!d)}
                onFocus=${()=>$(z)}
                onClick=${rt=>r.onTap(z,rt)}
              />
            `)}
          <g ref=${L} class="carried">${F()}</g>
        </svg>
      </div>
    </div>
  `}function Lh(){let e=O(null),[t,n]=w({width:0,height:0});return At(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function of({board:e,view:{revision:t},role:n},o,s,r){var F,z,rt,pt;let i=s.length>0,a=(z=i?(F=o.decision)==null?void 0:F.seat:n.seats[0])!=null?z:0,c=i&&((rt=o.decision)==null?void 0:rt.kind)==="turn",u=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(I=>e.hexes[I].kind!=="camp"):[],f={revision:t,selection:gu(o,u)},[d,h]=w({...f,revision:-1}),p=d.revision===t&&i?d:f,{selection:A}=p,{origin:$}=A,[g,y]=w(void 0),_=g&&Th(o,g)?g:void 0;At(()=>y(void 0),[i]),At(()=>{_||y(void 0)},[_]);let S=s.some(({at:I,kind:tt})=>I===$&&tt==="rotate"),v=Dh(r,o,_!=null?_:S&&$?{at:$}:void 0),L=_&&(v==null?void 0:v.sight.ways)||[],T=I=>(y(void 0),h({...f,selection:I})),H=I=>I!==p.preview&&h({...p,preview:I});function U(I){r.pending||(h({...p,preview:void 0,sent:I}),r.play(I.step))}async function X(I,tt){let mt=await r.explain(I.origin,tt);h(at=>at.selection===I?{...at,why:mt}:at)}let G=(I,tt)=>r.look&&wu(o,I,a,tt),Q=O(!1);function M(I,tt){if(Q.current&&tt&&Ra(tt))return;if(Q.current=!1,I===(_==null?void 0:_.at))return T(A),y(G(I,_));let mt=I!==(_==null?void 0:_.target)&&L.some(({to:le})=>le===I);if(_&&mt&&!u.includes(I))return y({..._,target:I});if(!i)return y(G(I));if(_&&!G(I))return T(A);let{play:at,selection:Nt}=Ai(s,A,I);if(_&&(at||Nt.target!==A.target))return y(void 0);if(Q.current=!!at,at)return U(at);let Qt=c&&!$,Jt=Nt.missed&&(Qt||I===A.missed)&&G(I)||I===$&&!Nt.origin&&G(I,{seat:a}),De=Jt?fn(Nt):Nt;T(De),Jt&&y(Jt),Nt.missed&&(!Jt||Qt&&Jt.seat===void 0)&&X(De,I)}return{selection:A,look:_,ways:L,peering:!!(_&&!v),why:p.why,barred:typeof p.why=="object"?(pt=p.why.args.way)==null?void 0:pt.split(" "):void 0,preview:r.pending&&p.sent||p.preview,opens:Nh(e,!_&&(v==null?void 0:v.game)===o?v.sight.opens:{}),walking:_?_.seat!==void 0:u.includes($!=null?$:"")||Tt(s,A).some(({kind:I})=>I!=="drift"),onSelect:T,onPreview:H,onPlay:U,onTap:M,onCancel:()=>T(fn(A)),onPoint(I){let tt=_||A.target?[]:Tt(s,A);H(tt.find(({to:mt,path:at})=>at&&mt===I))},canLift:I=>u.includes(I)||s.some(({at:tt,to:mt})=>mt&&tt===I),onLift:I=>T(Ts(A,I)),onDrop(I,tt){let mt=Ts(A,I),{play:at,selection:Nt}=Ai(s,mt,tt);if(at)return U(at);let Qt=Nt.target?Nt:{...mt,missed:tt};T(Qt),Qt.missed&&X(Qt,tt)}}}var Th=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Dh(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return k(()=>{var a;if(!n||!r)return s(void 0);let i=!0;return(a=e.look)==null||a.call(e,n.at,n.seat).then(c=>i&&c.type==="sight"&&s({key:r,game:t,sight:c})),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o:void 0}function Nh(e,t){return Object.fromEntries(Object.entries(t).map(([n,o])=>[n,o.filter(({to:s=""})=>e.hexes[s].kind!=="station")]))}function sf({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:u}=j(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${nt({x:c+a*Xt*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${Vt} ...${{board:e,hex:i}}>${Dt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}function rf({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=m("action.in_hand",{floe:wo(e,{id:t,turned:o}),items:Ut(s)});return l`
    <svg class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <${Ct} board=${e} id=${t} degrees=${o*60} />
      <g transform="translate(93 0) rotate(5)">
        <rect x="-33" y="-45" width="66" height="90" rx="8" />
        <${Ie} items=${s} alone=${!s.bear} />
      </g>
    </svg>
  `}var Rh=["move","take","fish"],zh=2;function af({table:{board:e,view:t},game:n,choices:o,picker:s,onUndo:r,children:i}){var L;let{selection:a,look:c,opens:u}=s,f=(L=n.decision)==null?void 0:L.drawn,d=c||!f&&(a.target||a.origin&&!a.fixed),h=!n.explorer_done&&o.some(({kind:T})=>Rh.includes(T)),p=un(o,a).sort((T,H)=>+(H.spin==="ccw")-+(T.spin==="ccw")),A=p.length>zh;function $(T){var at;let{step:H,kind:U,airlift:X,path:G,spin:Q}=T,[M,F]=[`${t.revision} ${H}`,()=>s.onPlay(T)],z=l`<${Uh} ...${{board:e,game:n,choice:T,brief:A}} />`;if(U==="end"&&h)return l`<${he}
        key=${M}
        step=${H}
        label=${z}
        question=${m("action.end.early")}
        onConfirm=${F}
      />`;let rt=!X&&(a.target||U==="take"&&n.explorer_done||o.length===1),pt=G||Q,I=()=>pt&&s.onPreview(T),tt=()=>pt&&s.onPreview(),mt=(at=u[H])==null?void 0:at.length;return l`
      <button
        key=${M}
        class=${q({primary:rt,grave:X})}
        data-step=${H}
        data-opens=${mt||void 0}
        aria-label=${Ph(T)}
        title=${mt?m("opens.count",{count:mt}):void 0}
        onClick=${F}
        onPointerEnter=${I}
        onPointerLeave=${tt}
        onFocus=${I}
        onBlur=${tt}
      >
        ${z}
      </button>
    `}let g=(T,H)=>l`<${dt}
      class="square"
      glyph=${T}
      label=${m(`action.turn.${T}`)}
      onClick=${()=>s.onSelect(Io(a,H))}
    />`,[y,_,S]=d?["close","action.cancel",s.onCancel]:["undo","action.undo",r],v=f&&l`<${rf} ...${{board:e,drawn:f}} turned=${a.turned} />`;return o.length===0&&i?l`<div class="controls idle">${i}</div>`:!f&&!S&&o.length===0?null:l`
    <div class="controls">
      ${v}${f&&o.length>0&&[g("ccw",-1),g("cw",1)]}
      ${p.map($)}
      ${S?l`<button key=${_} class="plain way-back" onClick=${S}>
              <${W} name=${y} /><span class="word">${m(_)}</span>
            </button>`:!f&&l`<span class="way-back" />`}
    </div>
  `}function cf({kind:e,to:t,side:n,spin:o}){let s=o!=null?o:n&&!t?"off":void 0;return s?`${e}.${s}`:e}function Ph(e){let{at:t,to:n,side:o,cost:s={},gain:r={}}=e,[i,a]=[Ut(s),Ut(r)];return[m(`action.${cf(e)}`,{at:t,to:n}),o&&!n&&m(`side.${o}`),i&&m("action.pays",{items:i}),a&&m("action.gets",{items:a})].filter(Boolean).join(m("list.separator"))}function Uh({board:e,game:t,choice:n,brief:o}){let{kind:s,at:r="",to:i,side:a,spin:c,turned:u=0,cost:f={},gain:d={},airlift:h}=n,[p,A]=[f,d].map(_=>Object.keys(_).length>0),$=o&&!["end","fish"].includes(s)?"brief":"action",g=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Ct} board=${e} id=${t.floes[r].id} degrees=${u*60} />
    </svg>`,y=h?"warning":c!=null?c:a?"arrow":!p&&!A&&"done";return l`
    <span class="face" aria-hidden="true">
      ${s==="draw"?l`<${$t} name="floe" />`:y&&l`<${W} name=${y} turned=${a&&!h?wt(a):0} />`}
      ${c&&g()}
      ${p&&!(A&&o)&&l`<span class="due">−<${ri} counts=${f} /></span>`}
      ${A&&l`<span>+<${ri} counts=${d} /></span>`}
    </span>
    <span class="word">${m(`${$}.${cf(n)}`,{at:r,to:i})}</span>
  `}var Gn=e=>document.querySelector(e),lf=()=>{var e;return(e=Gn('.hex[tabindex="0"]'))==null?void 0:e.focus()};function uf({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);At(()=>{var u;let i=document.activeElement===document.body&&!((u=r.current)!=null&&u.isConnected);s.current&&i&&lf();function a(f){var p;if(s.current=!0,f.target instanceof Element&&f.target.closest("input")||Gn("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:n,r:()=>Gn(".in-hand")&&t(Io(e,f.shiftKey?-1:1)),u:o,e:()=>{var A;return(A=Gn('[data-step="end"]'))==null?void 0:A.click()},a:()=>{var A,$;return($=(A=Gn(".controls .primary, .extras .primary"))!=null?A:Gn(".controls button, .offer button, .extras button, .extras a"))==null?void 0:$.focus()},b:lf};(p=h[Ws(f)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([f,d])=>addEventListener(f,d,!0)),()=>c.forEach(([f,d])=>removeEventListener(f,d,!0))})}var Fh=700;function ff({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,...i}){var U,X,G,Q;let{table:a,game:c,choices:u,picker:f}=i,{selection:d,preview:h,why:p,look:A}=f,{view:$}=a,g=(G=(U=c.decision)==null?void 0:U.seat)!=null?G:(X=$.result)==null?void 0:X.winner,[y,_]=t!=null?t:Gh(i),S=t||(Q=c.decision)!=null&&Q.at?y:n!=null?n:y,v=(typeof p=="object"?ft(p):p)||Nc(h!=null?h:d.target?un(u,d)[0]:void 0),L=jh(e);function T(){if(L)return l`<span class="caution pending">${m("prompt.pending")}</span>`;if(v)return[t&&!A&&`${_} `,l`<span class="caution">${v}</span>`];if(s)return l`<span class="tip">${m(`tip.${s}`)}</span>`;if(A)return Wh(i,A);if(r===void 0)return o||_;let M=m(`colour.${$.colours[r]}`);return m(g===r?"prompt.goal":"prompt.goal.waiting",{colour:M})}let H=L||s&&!v?l`<${W} name=${L?"clock":"bulb"} />`:g===void 0?l`<${$t} name="floe" />`:l`<${it} of=${$} seat=${g} />`;return l`
    <div class="prompt">
      ${H}
      <div role="status"><strong>${S}</strong> ${T()}</div>
    </div>
  `}function jh(e){let[t,n]=w(!1);return k(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),Fh);return()=>clearTimeout(o)},[e]),e&&t}function Wh({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),u=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Ut(p));if(u.length>0){let p=u.join(m("look.or"));return m(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0||a){let p=o.filter(({side:A})=>A).map(({to:A})=>A!=null?A:m("look.off"));return p.length?m("look.floe",{at:r,to:p.join(m("look.or"))}):m("look.stuck",{at:r})}let d=n.seats.length===1&&n.seats[0]===i?m("look.yours"):m("look.theirs",{name:E(t.seats[i])});if(e.hexes[r].kind==="camp")return m("look.home",{who:d});let h=new Set(c.map(({to:p})=>p)).size;return h?m("look.reach",{who:d,count:h}):m("look.stranded",{who:d})}function Gh({table:{view:e,role:t},game:n,choices:o,picker:s}){let{decision:r}=n;if(!r)return Bn(e);let i=E(e.seats[r.seat]);if(!t.seats.includes(r.seat)||e.seats[r.seat].out){let f=(n.turn+1)%e.seats.length,d=!n.setup&&t.seats.includes(f)&&!e.seats[f].out,h=m(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[d?`${h} ${m("prompt.next")}`:h,m("prompt.think")]}let a=Object.values(s.opens).flatMap(f=>f.map(({to:d=""})=>d)),c=lt([...new Set(a)].sort()),u=r.at?"prompt.bear":"prompt.ours";return[m(t.seats.length>1?`${u}.named`:u,{name:i,at:r.at}),o.length?m(Hh(n,r,o,s),{at:s.selection.origin,places:c}):""]}function Hh(e,t,n,{selection:o,walking:s,opens:r}){if(o.target){if(t.kind==="place")return"advice.turn_floe";let f=un(n,o);return f.length===1?"advice.confirm":f.some(({kind:d})=>d==="divert")?"advice.bear.either":"advice.prices"}let i=f=>n.some(({kind:d})=>d===f);if(t.kind==="bear"&&i("divert")!==i("flee"))return i("flee")?"advice.bear.flee":"advice.bear.divert";if(t.kind!=="turn")return`advice.${t.kind}`;if(o.origin)return Tt(n,o).some(({kind:f})=>f==="move")?"prompt.reach":Object.values(r).some(f=>f.length>0)?"prompt.opens":s?"prompt.stranded":Object.keys(r).length>0?"prompt.opens.none":"advice.selected";if(n.length===1&&i("end"))return"advice.end";if(i("end"))return i("move")?"advice.explorer_left":"advice.last";let[a,c]=[!e.explorer_done&&i("move"),e.explorer_done&&i("take")],u=a?"advice.both":c?"advice.take_first":"advice.floe_left";return i("draw")||i("recycle")?u:`${u}.no_draw`}function mf(e,t){var p,A,$,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,u=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,(A=s.look)==null?void 0:A.target].join(),f=O({});if(!t||i||a||s.why)return;if(f.current.moment!==u&&(f.current={}),f.current.tip)return f.current.tip;let d=(g=($=C("tips"))==null?void 0:$.split(" "))!=null?g:[],h=Qh(e).find(y=>!d.includes(y));return h&&P("tips",[...d,h].join(" ")),f.current={moment:u,tip:h},h}function Qh({table:{board:e,view:t},game:n,choices:o,picker:s}){var u,f,d,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(f=(u=s.look)==null?void 0:u.at)!=null?f:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Tt(o,s.selection);return((h=e.floes[(d=n.floes[a])==null?void 0:d.id])==null?void 0:h.length)>0||p.some(({cost:$})=>$==null?void 0:$.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([A,$])=>{var g;return $>((g=i.items[A])!=null?g:0)}).map(([A])=>`no_${A}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var qh=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function df({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:u,advised:f,words:d,headline:h,remark:p,offers:A,row:$,extras:g,marks:y,children:_}){var Qt,Te,Jt,De;let{board:S,view:v}=e,L=of(e,t,o,s),{selection:T,look:H}=L;k(()=>{var le;(f==null?void 0:f.kind)==="place"&&L.onSelect({...fn(T),target:f.to,turned:(le=f.turned)!=null?le:0})},[f]);let U=Xu(qt(()=>xt(S),[S])),{kind:X,at:G}=(Qt=t.decision)!=null?Qt:{};k(()=>{X==="bear"&&G?U.look(j(S,G)):X!=="turn"&&o.length>0&&U.showAll()},[X,G,o.length>0]);let Q=(Te=t.explorers[e.role.seats[0]])!=null?Te:[],M=(Jt=H==null?void 0:H.at)!=null?Jt:T.origin,F=M!=null?M:Q.find(le=>S.hexes[le].kind!=="camp"),z=l`<${dt}
    glyph=${U.close?"shrink":"magnify"}
    label=${m(U.close?"board.shrink":"board.magnify")}
    onClick=${()=>U.toggle(F?j(S,F):qh(U.sight))}
  />`,rt=o.length===1&&o[0].kind==="end"&&!s.undo,pt=O(-1);k(()=>{!rt||s.pending||pt.current===v.revision||(pt.current=v.revision,L.onPlay(o[0]))},[rt,s.pending,v.revision]),uf(L,s.undo);let I=((De=t.decision)==null?void 0:De.seat)===u&&(X!=="turn"||t.floe_done||t.explorer_done),tt=M||I||t.setup||f?void 0:u,mt=tt!==void 0&&l`<${sf} board=${S} team=${t.explorers[tt]} colour=${v.colours[tt]} />`,at={table:e,game:t,choices:o,picker:L},Nt=mf(at,!!s.look&&!mt&&!f);return l`
    <main class="match" data-revision=${v.revision} aria-busy=${s.pending}>
      <div class=${q({"one-screen":!0,"under-way":c})}>
        ${i(z)}
        <${Pl} ...${{table:e,game:t,now:r}} />
        <${nf} ...${{board:S,view:v,game:t,latest:n,choices:o,picker:L,camera:U}}>
          ${mt}${y({...T,origin:M})}
        <//>
        <section class=${q({decision:!0,ours:a})}>
          <${ff}
            ...${{...at,words:d,headline:h,remark:p,tip:Nt}}
            newcomer=${tt}
            pending=${s.pending}
          />
          ${A}
          <${af} ...${at} onUndo=${s.undo}>${$}<//>
        </section>
      </div>
      <div class="extras">${g}</div>
      <${Cs} board=${S} game=${t} />
      ${_}
    </main>
  `}function pf({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,u=du(e,t),f=e.may("branch")&&l`<${Kh} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${f}
      ${a.game.decision&&e.may("advise")&&l`<${Us} label=${m("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${f}</div>`,l`<${$u} ...${{client:e,table:t,watching:o,review:u,rewind:s}} />`]}function Kh({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),zt()];if(!s)return st("study.branch",()=>r(!0));let c=u=>{let d=n.seats.includes(u)&&!e.identity.me&&t.seats[u].name||hs(Mt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:d,seat:u}))};return l`
    <span class="asking" role="group" aria-label=${m("study.branch.as")}>
      <span>${m("study.branch.as")}</span>
      ${t.seats.map((u,f)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(f)}>
            <${it} of=${t} seat=${f} /><bdi>${E(u)}</bdi>
          </button>`)}
      ${st("action.cancel",()=>r(!1))}
    </span>
  `}function hf({client:e,table:t,game:n,watching:o,top:s}){var Ni,Ri,zi,Pi;let{board:r,view:i,role:a,steps:c}=t,u=Qu(e,t),{past:f}=u,d=ju(e,t),h=!!(d&&xi(d).some(({start:ut})=>ut===(f==null?void 0:f.step_count))),p=Pu(e,t,(Ni=f==null?void 0:f.step_count)!=null?Ni:i.step_count,h&&!!e.may("advise")),[[A,$],[g,y]]=[w(""),gs(t)],[_,S]=w(!1),v=a.seats.find(ut=>{var te;return ut===((te=n.decision)==null?void 0:te.seat)}),L=Ur(c,v!=null?v:a.seats[0]);k(()=>{v!==void 0&&Yh()},[v]),Eu(!i.result);let T={pending:e.state.pending,play:ut=>e.decide(i,ut),undo:!f&&a.seats.includes((Ri=i.may_undo)!=null?Ri:-1)?()=>e.decide(i):void 0,async explain(ut,te){let Oo=await e.query({type:"explain",table:i.code,at:ut,to:te});return Oo.type==="refused"?Oo:""},look:(ut,te)=>e.query({type:"look",table:i.code,at:ut,seat:te,step_count:f==null?void 0:f.step_count}),scout:()=>e.query({type:"scout",table:i.code})},H=(zi=f==null?void 0:f.step_count)!=null?zi:c.length,U=f?c.slice(Math.max(H-1,0),H):t.latest,X=U.filter(ae).slice(-3).map(ut=>`${nn(i,ut,H)} ${In(ut)}`);function G({origin:ut,target:te}){var Ui;if(p.line.length>0)return l`<${vu} board=${r} game=${(Ui=f==null?void 0:f.game)!=null?Ui:n} line=${p.line} />`;let Oo=i.result?[]:c.slice(Math.max(L,en(i,c))),Hf=ut||te?[]:f?U:Oo;return l`<${ku} board=${r} colours=${i.colours} steps=${Hf} />`}let Q=i.result||L===c.length?0:L,M=a.seats.length>0&&!i.result,F=d&&!M&&l`<${Wu} ...${{view:i,analysis:d}} count=${u.count} />`,z=[(!M||!u.live)&&l`<${qu} ...${{rewind:u,from:Q}} total=${i.step_count} />`,f&&F,l`<${pf}
      ...${{client:e,table:t,watching:o,rewind:u,advice:p}}
      game=${(Pi=f==null?void 0:f.game)!=null?Pi:n}
    />`,!f&&F],rt=f&&m("rewind.showing",{count:f.step_count,total:i.step_count}),pt=$n(t).length>0,I=!f&&pt&&e.may("advise"),tt=I&&$n(t).length>1&&l`<${dt} glyph="bulb" label=${m("study.hint")} onClick=${p.ask} />`;function mt(){return f||i.result?null:M?v===void 0?Rc(i,c,Math.max(L,Ur(c))):I&&p.asked&&l`<${Us} ...${{table:t,game:n,advice:p}} />`:l`<${li} table=${t} bare /><span class="otherwise"
          >${m("prompt.watching")} ${m("prompt.think")}</span
        >`}function at(){return f?l`<button class="primary" onClick=${()=>u.go(1/0)}>
        ${m(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Au} ...${{client:e,table:t,watching:o}} />`:!M&&l`<${yi} ...${{client:e,table:t}} />`}let Nt=!i.result&&l`<${Es} ...${{client:e,table:t,watching:o}} />`,Qt=f?{game:f.game,choices:[],table:{...t,view:Vh(i,f.step_count)},words:pt?[m("rewind.ours"),rt]:[rt,X.join(" ")]}:{game:n,choices:$n(t),advised:p.line[0],newcomer:M?Xh(t,v):void 0},Te=(ut,te)=>(u.go(ut,te),scrollTo(0,0)),Jt=l`<${Hu}
    ...${{table:t,seen:L}}
    shown=${u.count}
    onPick=${Te}
  />`,De=l`<button class="plain" onClick=${()=>Te(Q,!0)}>
    <${W} name="play" />${m("rewind.play")}
  </button>`,le=l`<${ys} ...${{client:e,table:t,onSeen:y}} />`,Wf={moves:{title:m("table.moves"),content:[M&&De,Jt]},chat:{title:m("chat.title"),content:!_&&le,unread:g},...d&&{study:{title:m("study.title"),content:l`<${Gu}
          ...${{view:i,analysis:d}}
          count=${u.count}
          onStep=${u.go}
          onPick=${Te}
        />`}}},Gf=l`<${jc} unread=${g} onClick=${()=>S(!0)} />`;return l`
    <${df}
      ...${{table:t,latest:U,player:T,extras:z,waiting:pt,offers:Nt,...Qt}}
      marks=${ut=>[G(ut),l`<${mi} ...${{table:t,rewind:u}} />`]}
      remark=${mt()}
      row=${at()}
      underWay=${M&&!f}
      top=${ut=>s([Gf,tt,ut])}
      now=${()=>e.now()}
    >
      <${Tu} panels=${Wf} picked=${A} onPick=${$} />
    <//>
    <${zu} ...${{client:e,table:t,rewind:u}} />
    ${_&&l`<${et} title=${m("chat.title")} onClose=${()=>S(!1)}><div class="panel">${le}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${f?"":X.join(" ")}</p>
  `}function Yh(){var e,t;Lu(),(e=navigator.userActivation)!=null&&e.hasBeenActive&&((t=navigator.vibrate)==null||t.call(navigator,[120,80,120]))}function Xh({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function Vh(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function Af(e,{name:t,has_pin:n}){let[o,s]=w(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${Zh} ...${{client:e,name:t,waiting:o,close:r}} />`]}function Zh({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=w(null);async function a(c){i(null);let u=await e.query({...n,current_pin:c});if(u.type==="refused")return i(u);s(),o()}return l`<${et} title=${m("account.confirm.title",{name:t})} onClose=${s}>
    <${tn}
      focused
      label=${m("account.current_pin")}
      action=${m("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&ft(r)}</p>
    <p class="quiet">${m("account.confirm.forgot")}</p>
  <//>`}function LM({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=ie(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],u=()=>i(""),[f,d]=Af(e,t),h=()=>e.identity.leave(t).then(()=>ee("./")),p=()=>f({type:"erase",token:n},h),A=!s&&c.length<2;return l`
    <section class="card">
      <h2>${m("account.title",{name:o})}</h2>
      <div class="actions">
        ${st("who.title",()=>i("who"))}${st("account.rename",()=>i("rename"))}
      </div>
      <${tA} ...${{own:t,confirmed:f}} others=${c.length>1} />
      <h3>${m("account.devices")}</h3>
      <ul class="devices">
        ${c.map($=>l`<${eA} key=${$.device} ...${{client:e,own:t,device:$,confirmed:f}} />`)}
      </ul>
      <div class="actions">
        <${Ii} ...${{client:e,token:n}} />
        <${nA} ...${{client:e,own:t}} />
        <${he}
          label=${m("account.sign_out")}
          question=${m(A?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Lt("account.erase",p)}
      </div>
    </section>
    ${d}
    ${r==="rename"&&l`<${Jh} ...${{client:e,own:t,close:u}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${oi} ...${{client:e,close:u}} newcomer=${r==="other"} onChosen=${()=>ee("./")} />`}
  `}function Jh({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${et} title=${m("account.rename")} onClose=${o}>
    <p>${m("account.rename.does",{name:n})}</p>
    <${Ht}
      label=${m("account.new_name")}
      name=${n}
      action=${m("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${m("account.not_me",{name:n})}</button>
  <//>`}function tA({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!t&&o;function u(d){let h=!!d&&c&&i;r(!1),n({type:"set_pin",token:e,pin:d,sign_out_others:h},()=>r(!0))}let f=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${tn}
      label=${m(t?"account.new_pin":"account.pin")}
      action=${m("common.save")}
      onPin=${u}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${m("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${m(f)}</span>
      ${t&&Lt("account.drop_pin",()=>u())}
    </div>
  `}function eA({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:m("account.unknown_device"),c=s&&m("account.seen",{date:ko(s)}),u=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?m("account.this"):c}</small></span>
    ${!r&&l`<${he} label=${m("account.remove")} question=${m("account.remove.sure",{name:a})} onConfirm=${u} />`}
  </li>`}function nA({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${m("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Ii({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[st(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${rn}
        label=${m("account.device_link")}
        link=${Kt(r,`${n}#player=${o}`)}
      />`]}var Bi=(e,t)=>e&&(()=>(t(),e()));function $f(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:u,event:f,spectators:d,spectators_muted:h}=n.view,p=O(i);return k(()=>{i!==p.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:A},$)=>A!=="empty"&&l`<${oA} ...${e} seat=${$} />`)}
    </ul>
    ${n.view.game&&l`<${Cs} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${$s(n.view)}
      ${i==="playing"&&(u!=null&&u.length)&&!f?` ${m("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Lt("menu.draw",Bi(t.may("offer_draw"),s))}
      ${st(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${st(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Lt("menu.close",Bi(t.may("close"),s))}
    </div>
    <h3>${m("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${d>0&&m("table.spectators",{count:d})}
    </p>
    <${rn} label=${m("seating.invite")} link=${Kt(o,J(r))} />
    <${ti} label=${m("menu.watch_link")} link=${Kt(o,J(r,!0))} />
    <div class="actions">
      <a class="button" href="${J(r)}&tv" onClick=${Z}
        ><${W} name="screen" />${m("tv.title")}</a
      >
      ${n.view.game&&l`<${Co} code=${r} />`}
    </div>
  `}function oA({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[u,f]=w(void 0),d=e.may("hand_over",r);async function h(){let y=bt();await(d==null?void 0:d({new_token:y}))&&f(y)}let{players:p}=e.identity.state,A=p.find(({number:y})=>y===i.seats[r].player),$=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${it} of=${i} seat=${r} /><${an} table=${t} seat=${r} />
      <span class="actions">
        <${Bs} ...${{client:e,table:t,seat:r}} />
        ${g&&(A?l`<${Ii} client=${e} token=${A.token} link=${J(i.code)} />`:!$&&st("menu.move_seat",()=>f(e.token)))}
        ${Lt("menu.resign",Bi(e.may("resign",r),s))}
        ${st("menu.lend",e.may("lend",r))}
        ${!o&&l`<${si} ...${{client:e,seat:r}} />`}
        ${st(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Lt("menu.hand_over",d&&h)}
        ${Lt("menu.remove",e.may("remove",r))}
      </span>
      ${u&&l`<${rn} label=${m("menu.seat_link")} link=${Kt(n,`${J(i.code)}#seat=${u}`)} />`}
    </li>
  `}function gf({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=kc(e,n,o);An(m(i&&$n(i).length?"title.ours":"title.table",{code:n})),Ic(i==null?void 0:i.view);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${$f} ...${a} close=${h} />`,u=h=>l`<${Me} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${ol} client=${e} table=${i.view} />`:l`<${Tc} table=${i} />`}<//
    >`,f=r?ft(r):(i==null?void 0:i.view.result)&&m("result.closed"),d=()=>l`
    <main class=${q({anteroom:!0,wide:i&&!f})}>
      ${u()}
      ${i&&!f?l`<${Yl} ...${a} />`:l`
              <section class="card">
                <p>${f||m("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${Co} code=${n} />`}
                ${f&&l`<a class="button" href="./" onClick=${Z}>${m("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${hf} ...${a} top=${u} game=${i.view.game} />`:d()}
    <${Wc} table=${i} />
  `}function Hs({title:e,children:t}){return An(e),l`<main class="club">
    <${Me}><h1>${e}</h1><//>${t}
  </main>`}var sA=[1,2,3,4,5],rA=[0,15,20,30,45],Oi=6*3600,iA=3;function wf(e,t){let n=ie(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<Oi);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<Oi).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function _f(e,t,n){let o=await Bt(e,n);return o?(e.events.tokens(t).token||kt(t,bt()),e.events.follow(),(await Bc(e,t)("check_in",{name:o.name})).type==="accepted"):!1}function ES({client:e,state:{server:t,lobbyEdition:n}}){return l`<${Hs} title=${m("lobby.events")}>
    <${yf} ...${{client:e,edition:n}} title=${m("event.current")} />
    <${yf} ...${{client:e,edition:n}} title=${m("event.past")} finished most=${iA} />
    ${t&&l`<${cA} ...${{client:e,server:t}} />`}
  <//>`}function yf({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=w(void 0),[c,u]=w(!r),f=ie(e,{type:"list_events",finished:o,before:i},t);if((f==null?void 0:f.type)!=="events")return null;let d=f.events.filter(({status:A,idle_seconds:$})=>!s||A==="open"||$<Oi).slice(0,c?void 0:r);if(d.length===0)return null;let h=()=>c?a(d[d.length-1].number):u(!0),p=c?f.more:!s&&f.events.length>d.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${d.map(A=>l`<${aA} key=${A.code} event=${A} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${m("lobby.more")}</button>`}
  </section>`}function aA({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?ko(s):m(`event.${n}`);return l`<li>
    <a href=${yt(e)} onClick=${Z}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${m("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${m(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function cA({client:e,server:t}){let[[n,o],[s,r]]=[w(""),w(3)],[i,a]=w(0),[c,u]=w(""),[f,d]=zt(yt),h=Wl(e,t,{seats:4,without:"starter"});async function p(){let A=await Bt(e,c);if(!A)return null;let $=A.player,g=$!=null?$:bt(),y=await e.tell({type:"create_event",name:n.trim()||m("lobby.events"),round_seconds:i*60||void 0,token:g,rounds:s,seats:h.seats,options:h.chosen});return y.type!=="event_made"?null:($||kt(y.event,g),y.event)}return l`
    <${Wt} class="card" onSend=${()=>d(p)}>
      <h2>${m("event.new")}</h2>
      <p class="quiet">${m("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${m("name.label")}<input
              value=${c}
              onInput=${St(u)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${m("event.new.name")}
          <input
            value=${n}
            onInput=${St(o)}
            placeholder=${m("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${Gt}
        legend=${m("event.new.rounds")}
        options=${sA.map(A=>[A,A])}
        value=${s}
        onPick=${r}
      />
      ${h.askSeats(m("event.new.seats"))}
      <${Gt}
        legend=${m("event.new.minutes")}
        options=${rA.map(A=>[A,A||m("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${m("event.new.options")}</summary>
        <div class="stack">${h.questions}</div>
      </details>
      <button class="primary" disabled=${f||!e.connected}>
        ${m("event.new.create")}
      </button>
    <//>
  `}var bf=e=>Sf(e,Mf(e));function xf(e,{level:t,rated:n}){let{board:o}=Mf(e);return Sf(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function vf(e,t){var i,a;let n=await Bt(e,Li(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:_t(t)[0])!=null?a:bt();return o||kt(t,s),(await e.tell({type:"join",table:t,token:s,...n})).type==="accepted"?J(t):null}async function kf(e,t){return await _f(e,t,Li(e))?yt(t):null}var Li=e=>e.identity.me?"":Mt(),Mf=e=>{var t,n;return ai((n=(t=e.state.server)==null?void 0:t.offers)!=null?n:[],{})};async function Sf(e,t,...n){let o=await Bt(e,Li(e)),s=o&&await e.make({type:"create",...o,...t},...n);return s&&J(s)}var lA=5,uA=25;function Ef(e){let[t,n]=w(Pe);return["mine","open","playing","finished"].map(o=>l`<${fA} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function fA({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(lA),[{tables:a,more:c},u]=w({tables:[],more:!1});k(()=>{let d=!0;return(t==="mine"?Qs(e):mA(e,t,r)).then(h=>{d&&u(h),d&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{d=!1}},[n,r]);let f=a.filter(({code:d})=>t==="mine"||!o.includes(d));return f.length===0?t==="open"?l`<p class="quiet">${m("lobby.none")}</p>`:null:l`
    <h3>${m(`lobby.${t}`)}</h3>
    <ul>
      ${f.slice(0,r).map(d=>l`<${dA} key=${d.code} table=${d} ours=${t==="mine"} />`)}
    </ul>
    ${(c||f.length>r)&&l`<button class="plain" onClick=${()=>i(r+uA)}>${m("lobby.more")}</button>`}
  `}async function Qs(e){var o;let{tables:t}=await e.tables({codes:Pe(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&_t(s).length>0&&_t(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of _t(s).reverse())kt(r,i);Ue(r,!0)}return n.some(({rematch:s=""})=>_t(s).length>0)?Qs(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function mA(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}function dA({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${J(n)} onClick=${Z}>
        <span class="code">${n}</span>
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${it} of=${e} seat=${c} /><bdi>${E(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${m("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${m(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Ti(e,t){let n=t.filter(({code:s,maker:r,seats:i,attended:a,idle_seconds:c})=>r&&i.some(({kind:u})=>u==="empty")&&(a||c<300)&&e.every(u=>u.code!==s));return{own:e.filter(({result:s,idle_seconds:r})=>!s&&r<21600).sort((s,r)=>s.idle_seconds-r.idle_seconds),joinable:n.sort((s,r)=>+!s.attended-+!r.attended)}}function Cf(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Di=2,pA=12*3600;function Bf(e,t){let[{own:n,joinable:o},s]=w(()=>Ti([],[]));k(()=>{let c=!0;return Promise.all([Qs(e),e.tables({status:"open"})]).then(([u,f])=>c&&s(Ti(u.tables,f.tables))),()=>{c=!1}},[t]);let r=wf(e,t).slice(0,Di);k(()=>{let c=r.map(({code:u})=>e.events.want(u,1));return()=>c.forEach(u=>u())},[r.map(({code:c})=>c).join()]);let a=[...If([...r.map(c=>$A(e,c)),...o.map(c=>hA(e,c))]).slice(0,Di-Math.min(n.length,1)),...n.map(AA)];return{calls:If(a.slice(0,Di)),gathering:n.find(c=>{var u;return c.gathers&&(c.maker===((u=e.identity.me)==null?void 0:u.name)||Of(c)<2)})}}var If=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),Of=({seats:e})=>e.filter(({kind:t})=>t==="person").length,Lf=e=>e.seats.map(({name:t},n)=>t&&l`<${it} of=${e} seat=${n} />`),Tf=({seats:e},t)=>lt(e.map(E).filter(n=>n&&n!==t)),hA=(e,t)=>({key:t.code,icon:Lf(t),label:m("lobby.join.table",{name:t.maker}),detail:[Tf(t,t.maker),m("lobby.empty",{count:t.seats.filter(({name:n})=>!n).length})].filter(Boolean).join(" · "),awaited:!0,enter:()=>vf(e,t.code)}),AA=e=>({key:e.code,icon:Lf(e),label:m(`lobby.return.${e.status}`),detail:Tf(e),awaited:!!e.attended&&Of(e)>1,enter:async()=>J(e.code)});function $A(e,{code:t,name:n,maker:o,entrants:s,idle_seconds:r}){var d,h;let{entrant:i,may:a=[]}=(h=(d=e.events.followed[t])==null?void 0:d.role)!=null?h:{},c=i!==void 0||a.includes("finish_event"),u=!c&&o,f=m("event.entrants",{count:s});return{key:t,icon:l`<${W} name="podium" />`,label:u?m("lobby.join.event.by",{name:u}):m(c?"lobby.return.event":"lobby.join.event",{name:n}),detail:u?`${n} · ${f}`:f,awaited:r<pA,enter:async()=>c?yt(t):kf(e,t)}}function Df({client:e}){let t=O(null),[n,o]=w(null),[s,r]=zt();async function i(c){o(null);let u=await e.importRecord(c);return typeof u=="string"?u:(o(u),null)}function a({currentTarget:c}){var f;let[u]=(f=c.files)!=null?f:[];c.value="",u&&r(()=>i(u))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${m(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${ft(n)}</p>`}
  `}var Nf={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function Rf({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(C("host")?{...Nf,host:"key"}:Nf);return l`
    <${Hs} title=${m("lobby.rest")}>
      <nav class="pages" aria-label=${m("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${Z}><${W} name=${r} />${m(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?m("lobby.tables",{server:t.name}):m("link.connecting")}</h2>
        ${t&&l`<${Ef} client=${e} edition=${n} />`}
        <${Df} client=${e} />
      </section>
      ${t&&l`<section class="card"><${rn} label=${m("lobby.invite")} link=${Kt(t,"./")} /></section>`}
      <footer class="credit">${m("lobby.credit")}</footer>
    <//>
  `}var gA=6,yA=200;function zf({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${W} name="key" />${m("code.short")}
    </button>
    ${t&&l`<${et} title=${m("code.title")} onClose=${()=>n(!1)}><${wA} client=${e} /><//>`}
  `}function wA({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=zt(f=>f),a=O(null);k(()=>{var f;return(f=a.current)==null?void 0:f.focus()},[]);let c=Cf(t);async function u(){if(c.length===gA)return yt(c);let{tables:f}=await e.tables({codes:[c]});return f.length>0?J(c):(s(c),null)}return l`
    <${Wt} class="with-button" onSend=${()=>i(u)}>
      <label class="field">
        ${m("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${St(n)}
          maxlength=${yA}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${m("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&m("code.unknown",{code:c})}</p>
  `}function Pf(e){return Ko().has("more")?l`<${Rf} ...${e} />`:l`<${_A} ...${e} />`}function _A({client:e,state:{server:t,lobbyEdition:n}}){var h;An(m("title"));let[o,s]=zt(p=>p),{calls:r,gathering:i}=Bf(e,n),a=ks(e),c=o||!e.connected,u=(h=r[0])==null?void 0:h.awaited,f=async()=>i?J(i.code):bf(e),d=(p,A,$)=>l`<a class="button plain" href="?${p}" onClick=${Z}
      ><${W} name=${A} />${m($)}</a
    >`;return l`
    <main class="lobby">
      <${Me} atHome><${As} /><//>
      <${Ml} />
      <div class="ways">
        <${bA} client=${e} />
        ${r.map(({key:p,icon:A,label:$,detail:g,enter:y},_)=>l`
            <button
              key=${p}
              class=${_===0&&u?"call primary":"call"}
              disabled=${c}
              onClick=${()=>s(y)}
            >
              <span class="party">${A}</span>
              <span class="words"><bdi>${$}</bdi>${" "}<small>${g}</small></span>
              <${W} name="next" />
            </button>
          `)}
        <button
          class=${u?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(f)}
        >
          <${W} name="people" />${m("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>xf(e,a))}
          >
            ${m("new.bot")}
          </button>
          <${Dl} ladder=${a} />
        </div>
        <nav aria-label=${m("lobby.elsewhere")}>
          ${d("tutorial","book","lobby.tutorial")}
          ${d("puzzle","bulb","lobby.puzzle.short")}
          <${zf} client=${e} /> ${d("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:m("link.connecting")}
      </p>
    </main>
  `}function bA({client:e}){let[,t]=w("");return e.identity.me?l`<${vs} client=${e} />`:l`<${Je}
    name=${Mt()}
    onName=${n=>(Go(n),t(n))}
  />`}function Uf({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Me} atHome
        ><h1>${m("title")}</h1>
        <${As}
      /><//>
      <${Wt} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${xA(t,n)}</p>
        <label class="field"
          >${m("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${St(s)}
        /></label>
        <button class="primary">${m("door.enter")}</button>
      <//>
    </main>
  `}function xA({unreachable:e,password:t},n){return e?m("door.unreachable"):t==="checking"?m("door.checking"):n.code==="wrong_password"&&!t?m("door.changed"):ft(n)}var Hn=()=>import("./club.js?{edition}"),vA=Ft(Hn,"History"),kA=Ft(Hn,"Leaderboard"),MA=Ft(Hn,"PlayerPage"),SA=Ft(Hn,"HostPage"),EA=Ft(Hn,"EventList"),CA=Ft(Hn,"EventPage"),qs=()=>import("./learn.js?{edition}"),IA=Ft(qs,"Rules"),BA=Ft(qs,"Tutorial"),OA=Ft(qs,"PuzzleList"),LA=Ft(qs,"PuzzleScreen"),TA=()=>import("./tv.js?{edition}"),DA=Ft(TA,"Television"),NA=6e3,RA=["password_needed","wrong_password","too_many_guesses"];function Ff({client:e}){let[t,n]=w(e.state);At(()=>e.subscribe(n),[e]),Qo();let o=Ko();Cc(e,o),k(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),NA);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&RA.includes(s.code))return l`<${go} /><${Uf} ...${{client:e,state:t}} refused=${s} />`;let a=s?ft(s):r&&m(t.server?"link.reconnecting":"link.unreachable");return l`
    <${go} />
    ${zA(o,{client:e,state:t})}
    <${Ec} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?m(i):ft(i)}</p>`}
    </div>
  `}function zA(e,t){let[n,o,s]=[Vn(e),pr(e),e.has("watch")];if(e.has("tv"))return l`<${DA} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${CA} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${EA} ...${t} />`;if(e.has("host"))return l`<${SA} ...${t} />`;if(e.has("history"))return l`<${vA} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${kA} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${MA} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${OA} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${LA} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${IA} ...${t} />`:e.has("tutorial")?l`<${BA} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${gf} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Pf} ...${t} />`}function jf(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===cr||n===C("edition","sessionStorage")||!e.connected||PA(t)||(P("edition",n,"sessionStorage"),location.reload())})}function PA({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Bo=document.getElementById("app");Bo!=null&&Bo.firstChild?location.reload():Bo&&UA(Bo);async function UA(e){lr("localStorage").length+lr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(n=>n.adoptStrays()).catch(Xn),La(),Ta(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new ps(new URL("ws",location.href).href.replace(/^http/,"ws"));za(),Ua(e),jf(t),Sa().then(()=>Kn(l`<${Ff} client=${t} />`,e))}export{l as a,q as b,w as c,k as d,At as e,O as f,qt as g,Mt as h,am as i,bt as j,lr as k,C as l,P as m,m as n,JA as o,R as p,ft as q,E as r,lt as s,ct as t,yt as u,J as v,Kt as w,ee as x,u$ as y,Z as z,An as A,Da as B,$r as C,$$ as D,Ka as E,$n as F,ds as G,de as H,$t as I,it as J,ie as K,Tg as L,kc as M,he as N,W as O,dt as P,et as Q,Wt as R,St as S,Gt as T,hs as U,ke as V,t0 as W,Ht as X,Rr as Y,Bc as Z,Me as _,Tc as $,j as aa,xt as ba,Ut as ca,Pc as da,Bn as ea,Wc as fa,ws as ga,on as ha,Tn as ia,Dn as ja,My as ka,Sy as la,Ey as ma,Zc as na,Jc as oa,Ed as pa,Cy as qa,Iy as ra,Ry as sa,zy as ta,nl as ua,Nn as va,pl as wa,Zr as xa,Jr as ya,rn as za,ti as Aa,ei as Ba,Cl as Ca,P1 as Da,ko as Ea,$p as Fa,q1 as Ga,Ll as Ha,K1 as Ia,Rl as Ja,st as Ka,Lt as La,zl as Ma,Tp as Na,Rn as Oa,Zl as Pa,cn as Qa,sb as Ra,su as Sa,Le as Ta,li as Ua,ru as Va,mi as Wa,xu as Xa,Vt as Ya,Dt as Za,vu as _a,ku as $a,Eu as ab,$h as bb,Tu as cb,Du as db,Nu as eb,Ru as fb,ju as gb,Qu as hb,ki as ib,df as jb,LM as kb,Hs as lb,_f as mb,ES as nb,yf as ob};
